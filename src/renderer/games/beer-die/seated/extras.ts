import type { SeatedEvent, SeatedState } from '#shared/games/beer-die/seated/types.ts';
import { isBanned } from '#shared/games/beer-die/seated/words.ts';
import { membersOf, teamOf, TEAMS } from '#shared/games/beer-die/teams.ts';
import { nth } from '#shared/lists.ts';
import { t } from '#shared/text/index.ts';
import { callOut } from '../../../match/client.ts';
import type { Extra } from '../../../match/Extras.tsx';
import { peopleIn } from '../../../match/words.ts';
import type { BeerDieMatch } from '../match.ts';

/** The number keys on each team's own side of the keyboard. */
const KEYS = [
  { said: 1, stood: 2 },
  { said: 9, stood: 0 },
];

/** What only the room can see or hear is called by anyone. Bots neither talk nor stand. */
export function extras({ view: { setup, state, prompts } }: BeerDieMatch<SeatedState, SeatedEvent>): Extra[] {
  const teams = TEAMS.filter((team) => peopleIn(setup).some((player) => teamOf(player) === team));
  const bansWords = isBanned(undefined, state.options);
  const calls = teams.flatMap((team): Extra[] => [
    ...(bansWords
      ? [
          {
            label: t('Said it!'),
            team,
            key: nth(KEYS, team).said,
            act: () => callOut({ type: 'act', action: { type: 'said', player: nth(membersOf(team), 0) } }),
          },
        ]
      : []),
    { label: t('Stood up!'), team, key: nth(KEYS, team).stood, act: () => callOut({ type: 'stood', team }) },
  ]);
  const flicker = teams.find((team) => prompts.includes('flick') && state.flickable[team] > 0);
  if (flicker !== undefined) {
    calls.push({
      label: t('Flick the sip'),
      team: flicker,
      key: 'special',
      act: () => callOut({ type: 'act', action: { type: 'flick', team: flicker } }),
    });
  }
  if (prompts.includes('spectator')) {
    calls.push({
      label: t('Spectator said it!'),
      key: 3,
      act: () => callOut({ type: 'act', action: { type: 'spectator', name: t('A spectator') } }),
    });
  }
  return calls;
}
