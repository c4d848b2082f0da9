import type { Player } from '../../engine/rules.ts';
import { announce, inOrder } from '../../engine/steps.ts';
import { sum } from '../../lists.ts';
import { crown, drink, neighbour, passDice, relieve, seated, type BiscuitStep, type Result } from './circle.ts';
import type { BiscuitEvent, BiscuitState, Dice, Phase } from './types.ts';

export const waitFor =
  (phase: Phase, event: BiscuitEvent): BiscuitStep =>
  (state) => ({ state: { ...state, phase }, events: [event] });

/** BI-9: the roll is dealt with, and the next player has the dice. */
export const settle: BiscuitStep = (state) => passDice('BI-9')({ ...state, phase: { awaiting: 'roll' } });

const rolled = (rule: 'BI-1' | 'BI-6' | 'BI-9', player: Player, dice: Dice): BiscuitStep =>
  announce<BiscuitEvent>({ type: 'rolled', rule, player, dice });

/** BI-1: the first 7 finds the Biscuit, who keeps the dice. */
function opening(state: BiscuitState, dice: Dice): Result {
  const { roller } = state;
  if (sum(dice) !== 7) return inOrder(state, [rolled('BI-1', roller, dice), passDice('BI-1')]);
  const begun: BiscuitState = { ...state, phase: { awaiting: 'roll' } };
  return inOrder(begun, [rolled('BI-1', roller, dice), crown('BI-1', roller)]);
}

/** BI-3 to BI-8: what a roll does, threes aside. */
function effect(state: BiscuitState, [a, b]: Dice): BiscuitStep[] {
  const player = state.roller;
  if (a === b) {
    if (a === 1) return [drink('everyone', seated(state)), settle];
    if (a === 6) return [waitFor({ awaiting: 'invent' }, { type: 'must-invent', rule: 'BI-4', player })];
    return [waitFor({ awaiting: 'give', drinks: a }, { type: 'must-give', rule: 'BI-5', player, drinks: a })];
  }
  switch (a + b) {
    case 3:
      return [waitFor({ awaiting: 'challenge' }, { type: 'must-challenge', rule: 'BI-6', player })];
    case 7:
      return [waitFor({ awaiting: 'last' }, { type: 'thumbs', rule: 'BI-7' })];
    case 9:
      return [drink('right', [neighbour(state, player, 'right')]), settle];
    case 10:
      return [drink('roller', [player]), settle];
    case 11:
      return [drink('left', [neighbour(state, player, 'left')]), settle];
    default:
      return [settle];
  }
}

/** BI-2: the Biscuit drinks for each 3, and is free. */
function threes({ biscuit }: BiscuitState, dice: Dice): BiscuitStep[] {
  const count = dice.filter((face) => face === 3).length;
  return biscuit === null || count === 0 ? [] : [drink('three', [biscuit], count), relieve('BI-2', biscuit)];
}

/** BI-6: the lower total drinks the difference. */
function duel(state: BiscuitState, dice: Dice, rival: Player, rivalTotal: number): Result {
  const player = state.roller;
  const total = sum(dice);
  return inOrder(state, [
    rolled('BI-6', player, dice),
    announce<BiscuitEvent>({ type: 'duel', rule: 'BI-6', player, total, rival, rivalTotal }),
    total !== rivalTotal &&
      drink('lost-challenge', [total < rivalTotal ? player : rival], Math.abs(total - rivalTotal)),
    settle,
  ]);
}

export function roll(state: BiscuitState, dice: Dice): Result {
  const { phase } = state;
  switch (phase.awaiting) {
    case 'opening':
      return opening(state, dice);
    case 'rival-roll':
      return rolled(
        'BI-6',
        phase.rival,
        dice,
      )({
        ...state,
        phase: { awaiting: 'challenger-roll', rival: phase.rival, toBeat: sum(dice) },
      });
    case 'challenger-roll':
      return duel(state, dice, phase.rival, phase.toBeat);
    default:
      return inOrder(state, [rolled('BI-9', state.roller, dice), ...threes(state, dice), ...effect(state, dice)]);
  }
}
