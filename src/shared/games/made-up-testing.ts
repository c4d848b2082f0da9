import { z } from 'zod';
import type { Setup } from '../engine/record.ts';
import { openingState, rule } from '../engine/referee.ts';
import { isRefusal, type AnyAction } from '../engine/rules.ts';
import { range } from '../lists.ts';
import { pick, type Random } from '../random.ts';
import type { GameId } from './index.ts';
import { GAMES } from './registry.ts';

// For tests: values made up from the schemas themselves, so that a new field or house rule is tried unasked.

type Shape = z.core.JSONSchema.JSONSchema;

export const shapeOf = (schema: z.ZodType): Shape => z.toJSONSchema(schema, { io: 'input' });

/** It mostly fits the shape. Numbers are small, as seats and faces are, or else at a limit. */
export function madeUp(random: Random, shape: Shape): unknown {
  const { type, minimum = 0, minItems = 0, maxItems = 5, properties = {}, required = [] } = shape;
  const maximum = typeof shape.exclusiveMaximum === 'number' ? shape.exclusiveMaximum - 1 : (shape.maximum ?? 999);
  const inner = (part: unknown): unknown => madeUp(random, part as Shape);
  const choices = shape.oneOf ?? shape.anyOf;
  if (choices) return inner(pick(random, choices));
  if ('const' in shape) return shape.const;
  if (shape.enum) return pick(random, shape.enum);
  if (type === 'boolean') return random() < 0.6;
  if (type === 'string') return pick(random, ['Eve', 'five', '{x}', '__proto__']);
  if (type === 'number') return minimum + random() * (maximum - minimum);
  if (type === 'integer')
    return random() < 0.05 ? maximum : Math.min(Math.max(minimum, 0) + pick(random, range(5)), maximum);
  if (shape.prefixItems) return shape.prefixItems.map(inner);
  if (type === 'array') return range(pick(random, range(maxItems + 1).slice(minItems))).map(() => inner(shape.items));
  const given = Object.entries(properties).filter(([name]) => required.includes(name) || random() < 0.2);
  return Object.fromEntries(given.map(([name, part]) => [name, inner(part)]));
}

/** With house rules, and perhaps bots. The rules accept it. */
export function madeUpSetup(random: Random, game: GameId): Setup {
  const shape = shapeOf(GAMES[game].rules.options);
  for (;;) {
    const players = range(pick(random, [2, 3, 4, 4, 6])).map((player) => ({
      name: `Player ${player}`,
      ...(random() < 0.2 && { meta: { bot: 'easy' } }),
    }));
    const setup = { game, players, options: madeUp(random, shape) as Setup['options'] };
    if (!isRefusal(openingState(GAMES[game].rules, setup))) return setup;
  }
}

const ENDINGS = ['concede', 'abandon', 'end', 'final'];
const MOST_TRIES = 20;

/** Makes up actions that the rules accept in a state, if it finds any. It seldom cuts a match short. */
export function actionMaker(id: GameId): (random: Random, state: unknown) => AnyAction | undefined {
  const { rules } = GAMES[id];
  const kinds = (shape: Shape): Shape[] => (shape.oneOf ?? shape.anyOf)?.flatMap(kinds) ?? [shape];
  const typeOf = ({ properties = {} }: Shape): unknown => (properties.type as Shape).const;
  const shapes = new Map(kinds(shapeOf(rules.action)).map((shape) => [typeOf(shape), shape]));
  return (random, state) => {
    const types = rules.allowed(state).filter((type) => !ENDINGS.includes(type) || random() < 0.02);
    if (types.length === 0) return undefined;
    const awaited = rules.turn(state)?.awaiting;
    const type = awaited && types.includes(awaited) && random() < 0.7 ? awaited : pick(random, types);
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const entry = rule(rules, state, madeUp(random, shapes.get(type) ?? {}));
      if (!isRefusal(entry)) return entry.action;
    }
    return undefined;
  };
}
