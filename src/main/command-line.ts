import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { refuse, type Refusal } from '@shared/engine/game';
import { GAME_IDS, type GameId } from '@shared/games/ids';
import { ON_SCREEN } from '@shared/games/on-screen';

export const USAGE = 'Usage: npm start -- [--seed S] [--demo GAME] [--user-data-dir=DIR]';

export interface CommandLine {
  seed?: string;
  demo?: GameId;
  dataFolder?: string;
}

const OPTIONS = { seed: { type: 'string' }, demo: { type: 'string' }, 'user-data-dir': { type: 'string' } } as const;

/** `args` are those after the app's own path. Switches that Plunk does not know are left to Chromium. */
export function readCommandLine(args: string[]): CommandLine | Refusal {
  const given: Record<string, string> = {};
  for (const token of parseArgs({ args, options: OPTIONS, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional') return refuse(`"${token.value}" follows no option that Plunk knows.`);
    if (token.kind !== 'option' || !Object.hasOwn(OPTIONS, token.name)) continue;
    if (!token.value || token.value.startsWith('--')) return refuse(`${token.rawName} needs a value.`);
    given[token.name] = token.value;
  }

  const playable = GAME_IDS.filter((game) => ON_SCREEN[game]);
  const demo = playable.find((game) => game === given.demo);
  if (given.demo && !demo) return refuse(`There is no demo of "${given.demo}". Choose from: ${playable.join(', ')}.`);
  const folder = given['user-data-dir'];
  return { seed: given.seed, demo, dataFolder: folder && resolve(folder) };
}
