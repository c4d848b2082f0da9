import { compact } from 'es-toolkit';
import type { Player } from '../../engine/rules.ts';
import { nth } from '../../lists.ts';
import type { Position } from '../../match/game.ts';
import { defaultName, LONGEST_NAME } from '../../match/names.ts';
import { act } from '../../match/plays.ts';
import { button, pickPlayer, textInput, type Aside, type Prompt } from '../../match/prompt.ts';
import type { Seat } from '../../match/seats.ts';
import type { Wording } from '../../text/index.ts';
import { headcount, seated } from './circle.ts';
import { entries } from './growing-list.ts';
import { biscuit } from './rules.ts';
import { FEWEST_PLAYERS, MOST_PLAYERS, type BiscuitAction, type BiscuitState } from './types.ts';

type Asking = (question: string, action: (player: Player) => BiscuitAction, detail?: string) => Prompt;

/** BI-4 */
function breach({ rules }: BiscuitState, ask: Asking, { t }: Wording): Prompt {
  const who = (text: string, rule: number): Prompt =>
    ask(t('Who broke it?'), (player) => ({ type: 'broke', player, rule }), text);
  const texts = entries(rules);
  if (texts.length === 1) return who(nth(texts, 0), 0);
  const choices = texts.map((text, rule) => ({ id: `rule-${rule}`, label: text, take: () => who(text, rule) }));
  return { question: t('Which rule was broken?'), choices };
}

/** BI-11 */
function door(state: BiscuitState, ask: Asking, words: Wording): Prompt {
  const { t } = words;
  const [hasRoom, hasSpare] = [state.circle.length < MOST_PLAYERS, state.circle.length > FEWEST_PLAYERS];
  const fallback = defaultName(headcount(state), words);
  const input = { submit: t('Join'), longest: LONGEST_NAME, placeholder: fallback, fallback };
  const where = (name: string): Prompt =>
    ask(t('On whose left?'), (after) => ({ type: 'join', name, after }), t('{name} pulls up a chair', { name }));
  return {
    question: t('Join or leave'),
    detail: compact([
      !hasRoom && t('The table is full: it seats {most}.', { most: MOST_PLAYERS }),
      !hasSpare && t('At least {fewest} must stay, so nobody can leave.', { fewest: FEWEST_PLAYERS }),
      !biscuit.allowed(state).includes('join') && t('It takes effect once this roll is settled.'),
    ]).join(' '),
    choices: compact([
      hasRoom && textInput('join', t('Name'), input, where),
      hasSpare &&
        button(
          'leave',
          t('Someone leaves'),
          ask(t('Who leaves?'), (player) => ({ type: 'leave', player })),
        ),
    ]),
  };
}

export function asides({ setup, state }: Position<BiscuitState>, words: Wording): Aside[] {
  const { t } = words;
  const allowed = biscuit.allowed(state);
  if (allowed.length === 0) return [];
  const ask: Asking = (question, action, detail) => ({
    question,
    detail,
    choices: pickPlayer(setup, seated(state), (player) => act(action(player))),
  });
  const end = { question: t('Last orders?'), choices: [button('yes', t('End the game'), act({ type: 'end' }))] };
  return compact<Aside | false>([
    allowed.includes('broke') && { id: 'broke', label: t('Rule broken'), take: () => breach(state, ask, words) },
    { id: 'door', label: t('Join or leave'), waits: true, take: () => door(state, ask, words) },
    allowed.includes('nominate') && {
      id: 'nominate',
      label: t('Nominate'),
      take: () => ask(t('New Biscuit?'), (player) => ({ type: 'nominate', player })),
    },
    button('end', t('End game'), end),
  ]);
}

/** BI-11: they sit down to the left of the last in the circle. */
export function newcomer({ state }: Position<BiscuitState>, seat: Seat, { t }: Wording): Aside | undefined {
  if (state.circle.length >= MOST_PLAYERS) return undefined;
  return {
    ...button('join', t('Pull up a chair'), act({ type: 'join', ...seat, after: seated(state).at(-1) })),
    waits: true,
  };
}
