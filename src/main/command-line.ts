import { isIPv4 } from 'node:net';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { refuse, type Refusal } from '#shared/engine/rules.ts';
import { GAME_IDS, type GameId } from '#shared/games/index.ts';
import { APP_SYNOPSIS } from '#shared/synopsis.ts';

export const USAGE = `Usage: plunk ${APP_SYNOPSIS}
In a checkout: npm start -- ${APP_SYNOPSIS}`;

export interface CommandLine {
  seed?: string;
  demo?: GameId;
  dataFolder?: string;
  /** The only address on which phones may be let in. */
  phonesAddress?: string;
  /** Records and archives to import. */
  files: string[];
}

const OPTIONS = {
  seed: { type: 'string' },
  demo: { type: 'string' },
  'user-data-dir': { type: 'string' },
  'phones-address': { type: 'string' },
} as const;

/** `args` are those after the app's own path. Switches that Plunk does not know are left to Chromium. */
export function readCommandLine(args: string[]): CommandLine | Refusal {
  const given: Record<string, string> = {};
  const files: string[] = [];
  const { tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  for (const [index, token] of tokens.entries()) {
    if (token.kind === 'positional') {
      const before = tokens[index - 1];
      const misspelt = before?.kind === 'option' && before.value === undefined && !/\.jsonl?$/i.test(token.value);
      if (misspelt) return refuse(`"${token.value}" follows no option that Plunk knows.`);
      files.push(resolve(token.value));
    }
    if (token.kind !== 'option' || !Object.hasOwn(OPTIONS, token.name)) continue;
    if (!token.value || token.value.startsWith('--')) return refuse(`${token.rawName} needs a value.`);
    given[token.name] = token.value;
  }

  const demo = GAME_IDS.find((game) => game === given.demo);
  if (given.demo && !demo) return refuse(`There is no demo of "${given.demo}". Choose from: ${GAME_IDS.join(', ')}.`);
  const phonesAddress = given['phones-address'];
  if (phonesAddress && !isIPv4(phonesAddress)) return refuse(`"${phonesAddress}" is not an IPv4 address.`);
  const folder = given['user-data-dir'];
  return { seed: given.seed, demo, dataFolder: folder && resolve(folder), phonesAddress, files };
}
