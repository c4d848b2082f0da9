// All that is common to games whose dice are simply rolled in a tray.
import { z } from 'zod';
import { FACES, type Face, type Player } from '../engine/rules.ts';
import { range } from '../lists.ts';
import { depictRoll } from '../physics/depict.ts';
import { rollDice } from '../physics/roll-dice.ts';
import { flickSchema, type Flick, type Tray } from '../physics/roll.ts';
import { duration, type Trajectory } from '../physics/trajectory.ts';
import { between, pick, type Random } from '../random.ts';
import type { Wording } from '../text/index.ts';
import type { Beat } from './beats.ts';
import type { Position } from './game.ts';
import type { MatchView } from './messages.ts';
import { act } from './plays.ts';
import { keypad, pickFace, type Choice, type Prompt } from './prompt.ts';
import type { Simulation } from './simulation.ts';

const rollSchema = z.strictObject({ type: z.literal('roll'), flick: flickSchema.optional() });

const anyFlick = (random: Random): Flick => ({ power: random(), heading: between(random, -1.2, 1.2) });

/** Its animation is every try of a roll, all but the last cocked. */
export const trayDice = (tray: Tray, count: number): Simulation<unknown, Trajectory[], z.infer<typeof rollSchema>> => ({
  thrown: ['roll'],
  plays: rollSchema,
  advance(_, { flick }, luck) {
    const { faces, tries } = rollDice(tray, count, flick ?? anyFlick(luck), luck);
    return { animation: tries, action: { type: 'roll', dice: faces } };
  },
  depict: (action, luck) => ('dice' in action ? [depictRoll(tray, action.dice as Face[], luck)] : undefined),
  withoutPhysics: (luck) => ({ type: 'roll', dice: range(count).map(() => pick(luck, FACES)) }),
});

/** One press a die. */
const diceKeypad = (count: number, entered: Face[], words: Wording): Prompt => {
  const { t } = words;
  return keypad(
    entered.length > 0 ? t('{faces} and…', { faces: entered.join(', ') }) : undefined,
    pickFace((face) => {
      const dice = [...entered, face];
      return dice.length < count ? diceKeypad(count, dice, words) : act({ type: 'roll', dice });
    }),
  );
};

/** On screen the player rolls. With real dice the referee says what they show. */
export function rollPrompt({ real }: Position, player: Player, count: number, words: Wording): Prompt {
  if (real) return diceKeypad(count, [], words);
  const { t } = words;
  const take: Choice['take'] = ({ swipe, values }) => ({
    ...(swipe && { flick: { power: swipe.length, heading: swipe.heading } }),
    ...values,
    type: 'roll',
  });
  return { players: [player], choices: [{ id: 'roll', label: t('Swipe to roll'), input: { kind: 'swipe' }, take }] };
}

export interface RollMotion {
  type: 'roll';
}

/** The tries of a roll, if the view's step was one. */
export function rollBeats(
  { happened, animation = [] }: MatchView<unknown, unknown, Trajectory[]>,
  { t }: Wording,
): Beat<RollMotion>[] {
  if (!happened?.thrown) return [];
  const cocked = { title: t('Cocked!'), detail: t('No face lies clearly on top, so the throw is taken again.') };
  return animation.flatMap((dice, attempt) => {
    const roll = { seconds: duration(dice), motion: { type: 'roll' } as const, attempt };
    return attempt === animation.length - 1 ? [roll] : [roll, { seconds: 1.2, call: cocked, attempt }];
  });
}
