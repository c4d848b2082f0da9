// A whole game, for the test that a new one needs no more than its own files and a line in the registry.
import { z } from 'zod';
import { action, face } from '../engine/fields.ts';
import { refuse, type AnyEvent, type Player, type Rules } from '../engine/rules.ts';
import { atTable } from '../engine/table.ts';
import { TRAY } from '../games/bembel/tray.ts';
import { nth, range, update } from '../lists.ts';
import { tableForms } from '../match/forms.ts';
import type { Game } from '../match/game.ts';
import { nameOf } from '../match/names.ts';
import { act } from '../match/plays.ts';
import { button } from '../match/prompt.ts';
import { rollBeats, rollPrompt, trayDice } from '../match/tray-dice.ts';
import type { Trajectory } from '../physics/trajectory.ts';

const TARGET = 10;

interface State {
  totals: number[];
  roller: Player;
  /** The roll that waits to be kept or thrown away. */
  rolled?: number;
}

interface Event extends AnyEvent {
  type: 'rolled' | 'keep' | 'discard';
  player: Player;
}

const actions = z.discriminatedUnion('type', [
  action('roll', { dice: z.tuple([face]) }),
  action('keep', {}),
  action('discard', {}),
]);

const winnerOf = ({ totals }: State): Player => totals.findIndex((total) => total >= TARGET);

/** TE-1: the first to a total of 10 wins. TE-2: keep a roll and pass the die, or drink and roll again. */
const rules: Rules<object, State, z.infer<typeof actions>, Event> = {
  options: z.strictObject({}),
  action: actions,
  start: (players) => (players < 2 ? refuse('It takes two.') : { totals: range(players).map(() => 0), roller: 0 }),
  turn: (state) =>
    winnerOf(state) < 0 ? { awaiting: state.rolled ? 'keep' : 'roll', player: state.roller } : undefined,
  allowed: (state) => (winnerOf(state) >= 0 ? [] : state.rolled ? ['keep', 'discard'] : ['roll']),
  apply({ totals, roller, rolled = 0 }, made) {
    const events: Event[] = [{ type: made.type === 'roll' ? 'rolled' : made.type, rule: 'TE-2', player: roller }];
    if (made.type === 'roll') return { state: { totals, roller, rolled: made.dice[0] }, events };
    if (made.type === 'discard') return { state: { totals, roller }, events };
    return {
      state: { totals: update(totals, roller, (total) => total + rolled), roller: (roller + 1) % totals.length },
      events,
    };
  },
  outcome: (state) => (winnerOf(state) < 0 ? undefined : { winners: [winnerOf(state)] }),
  verdictFields: ({ totals }) => ({ totals }),
  seated: ({ totals }) => range(totals.length),
  overrule: (state, { thrower = state.roller }) => ({ totals: state.totals, roller: thrower }),
};

export const raceToTen: Game<State, Event, Trajectory[]> = {
  rules: atTable(rules),
  rulePage: () => ({ title: 'Race to ten', tagline: 'One die', intro: 'The first to 10 wins.', rules: [] }),
  simulation: trayDice(TRAY, 1),
  prompt(position, words) {
    const { roller, rolled } = position.state;
    if (!raceToTen.rules.turn(position.state)) return undefined;
    if (!rolled) return rollPrompt(position, roller, 1, words);
    const sure = { question: 'For a drink?', choices: [button('yes', 'Yes', act({ type: 'discard' }))] };
    return {
      players: [roller],
      choices: [button('keep', 'Keep it', act({ type: 'keep' })), button('discard', 'Roll again', sure)],
    };
  },
  forms: ({ setup, state }, words) => tableForms(setup, rules.seated(state), words),
  bot: ({ state }) => (state.rolled ? { choice: state.rolled > 1 ? 'keep' : 'discard' } : undefined),
  call: ({ setup, state, events: [event] }) =>
    event && {
      title: `${nameOf(setup, event.player)}: ${state.rolled ?? nth(state.totals, event.player)}`,
      rule: event.rule,
    },
  beats: (view, _, words) => rollBeats(view, words),
  penalties: { of: ({ type, player }) => (type === 'discard' ? [[player], 1] : undefined), inGlass: () => 10 },
  statistics: { sideOf: (_, player) => player, scores: ({ totals }) => totals, credits: () => [] },
  pace: { seconds: { bot: 2, person: 3, real: 4 }, sample: 100 },
};
