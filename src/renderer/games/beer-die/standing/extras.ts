import type { StandingEvent, StandingState } from '@shared/games/beer-die/standing/types';
import type { Extra } from '../../../match/Extras';
import { useAiming } from '../aiming';
import type { BeerDieMatch } from '../match';

export function extras({
  view: { turn, next, state, owed },
  ready,
}: BeerDieMatch<StandingState, StandingEvent>): Extra[] {
  const { blitz, tosser = turn?.player ?? 0 } = useAiming.getState();
  if (!ready || owed || next !== 'person' || turn?.awaiting !== 'toss' || state.blitzed[tosser]) return [];
  return [{ label: blitz ? 'No blitz' : 'Blitz!', key: 'special', act: () => useAiming.setState({ blitz: !blitz }) }];
}
