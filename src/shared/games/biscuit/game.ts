import { atTable } from '../../engine/table.ts';
import { highest, nth } from '../../lists.ts';
import type { BotPick, BotTurn, Game } from '../../match/game.ts';
import { peopleIn, type Level } from '../../match/seats.ts';
import type { Credit } from '../../match/statistics.ts';
import { rollBeats, trayDice } from '../../match/tray-dice.ts';
import type { Trajectory } from '../../physics/trajectory.ts';
import { between, pick, type Random } from '../../random.ts';
import { asides, newcomer } from './asides.ts';
import { call } from './calls.ts';
import { prompt } from './choices.ts';
import { seated } from './circle.ts';
import { forms } from './forms.ts';
import { rulePage } from './rule-page.ts';
import { biscuit } from './rules.ts';
import { TRAY } from './tray.ts';
import type { BiscuitEvent, BiscuitState } from './types.ts';

/** Biscuit has no end of its own, so bots who play alone stop after this many rolls. */
const BOTS_ROLLS = 100;

/** BI-7: seconds to read two dice and raise a thumb, from the quickest to the slowest. */
const REACTIONS: Record<Level, [number, number]> = { easy: [0.8, 2], medium: [0.55, 1.4], hard: [0.35, 0.9] };

const botSeconds = (level: Level, random: Random): number => between(random, ...REACTIONS[level]);

function bot(
  { setup, state, prompt: { choices }, level, levelOf }: BotTurn<BiscuitState>,
  random: Random,
): BotPick | undefined {
  if (state.phase.awaiting === 'last') {
    const slowest = highest(choices, ({ player = 0 }) => botSeconds(levelOf(player) ?? level, random));
    return { choice: pick(random, slowest).id };
  }
  const isDone = state.story.rolls >= BOTS_ROLLS && peopleIn(setup).length === 0;
  return isDone && choices[0]?.id === 'roll' ? { choice: 'end' } : undefined;
}

export const biscuitGame: Game<BiscuitState, BiscuitEvent, Trajectory[]> = {
  rules: atTable(biscuit),
  rulePage,
  simulation: trayDice(TRAY, 2),
  prompt,
  asides,
  newcomer,
  forms,
  bot,
  race: ({ state }, { t }) =>
    state.phase.awaiting === 'last'
      ? { racers: seated(state), label: t('Thumb up!'), botSeconds, lostBy: (player) => ({ type: 'last', player }) }
      : undefined,
  call,
  beats: (view, _, words) => rollBeats(view, words),
  penalties: {
    of: (event) => (event.type === 'drinks' ? [event.players, event.drinks] : undefined),
    // The rules give a drink no size. It is taken to be a mouthful.
    inGlass: () => 10,
  },
  statistics: {
    sideOf: (_, player) => player,
    scores: () => [],
    credits: ({ events }) =>
      events.flatMap((event): Credit[] => (event.type === 'rolled' ? [[event.player, 'throws']] : [])),
  },
  pace: { seconds: { bot: 4, person: 6, real: 8 }, sample: 5000, endless: true },
  rematch: ({ setup, state }) => seated(state).map((player) => nth(setup.players, player)),
};
