import type { StandingEvent, StandingState } from '#shared/games/beer-die/standing/types.ts';
import { t } from '#shared/text/index.ts';
import type { Extra } from '../../../match/Extras.tsx';
import { useAiming } from '../aiming.ts';
import type { BeerDieMatch } from '../match.ts';

export function extras({
  view: { turn, next, state, owed },
  ready,
}: BeerDieMatch<StandingState, StandingEvent>): Extra[] {
  const { blitz, tosser = turn?.player ?? 0 } = useAiming.getState();
  if (!ready || owed || next !== 'person' || turn?.awaiting !== 'toss' || state.blitzed[tosser]) return [];
  return [
    { label: blitz ? t('No blitz') : t('Blitz!'), key: 'special', act: () => useAiming.setState({ blitz: !blitz }) },
  ];
}
