import { atTable } from '../../engine/table.ts';
import type { Game } from '../../match/game.ts';
import { trayDice } from '../../match/tray-dice.ts';
import type { Trajectory } from '../../physics/trajectory.ts';
import type { Wording } from '../../text/index.ts';
import { beats } from './beats.ts';
import { saved } from './board.ts';
import { bot } from './bot.ts';
import { call } from './calls.ts';
import { prompt } from './choices.ts';
import { forms } from './forms.ts';
import { rulePage } from './rule-page.ts';
import { bembel, sideOf } from './rules.ts';
import { TRAY } from './tray.ts';
import { FULL_CAN, GLASS, type BembelEvent, type BembelState } from './types.ts';

const ROLLS = new Set(['bid', 'missed', 'stuck', 'rolled']);

export const bembelGame: Game<BembelState, BembelEvent, Trajectory[]> = {
  rules: atTable(bembel),
  rulePage,
  simulation: trayDice(TRAY, 1),
  prompt,
  forms,
  bot,
  call,
  beats,
  penalties: {
    of: (event) => (event.type === 'struck' ? [[event.player], 1] : undefined),
    // BE-5: half a can, so that no size of drink pours more than the book does.
    inGlass: () => FULL_CAN / GLASS,
    usualMl: FULL_CAN,
  },
  statistics: {
    sideOf,
    scores: ({ sides }) => sides.map(saved),
    credits({ events }) {
      const roll = events.find(({ type }) => ROLLS.has(type));
      return roll && 'player' in roll ? [[roll.player, 'throws']] : [];
    },
    wordScore: (ml, { t }: Wording) => t('{ml} ml saved', { ml }),
  },
  pace: { seconds: { bot: 2, person: 3, real: 4 }, sample: 10_000 },
};
