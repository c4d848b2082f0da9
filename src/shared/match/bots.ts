import { pick, type Random } from '../random.ts';
import { ENGLISH } from '../text/index.ts';
import type { Game, Position } from './game.ts';
import type { Play } from './plays.ts';
import { isPrompt, type Choice, type Prompt } from './prompt.ts';
import type { LevelOf } from './seats.ts';

const anyButton = ({ choices }: Prompt, random: Random): Choice =>
  pick(
    random,
    choices.filter(({ input }) => input?.kind !== 'text'),
  );

/** What comes next with no person's help: a forced choice, a bot's, or the passing of time in a throw. */
export function automaticPlay(game: Game, position: Position, levelOf: LevelOf, random: Random): Play | undefined {
  if (position.live) return game.simulation.carryOn?.(position.live);
  const prompt = game.rules.turn(position.state) && game.prompt(position, ENGLISH);
  if (!prompt) return undefined;
  const [level, ...others] = (prompt.players ?? []).map(levelOf);
  const isBots = level !== undefined && !others.includes(undefined);
  if (!prompt.forced && !isBots) return undefined;

  const picked = !prompt.forced && level ? game.bot?.({ ...position, prompt, level, levelOf }, random) : undefined;
  const isPicked = ({ id }: Choice): boolean => id === picked?.choice;
  const choice = picked
    ? (prompt.choices.find(isPicked) ?? game.asides?.(position, ENGLISH).find(isPicked))
    : anyButton(prompt, random);
  let taken = choice?.take({ values: picked?.values });
  while (taken && isPrompt(taken)) taken = anyButton(taken, random).take({});
  return taken;
}
