import { parseArgs } from 'node:util';
import { isRefusal, type Refusal } from '#shared/engine/rules.ts';
import { GAME_IDS } from '#shared/games/index.ts';
import { singles } from '#shared/party/entrants.ts';
import { poolInMemory } from '#shared/party/pool.ts';
import { standingsCsv } from '#shared/party/standings-csv.ts';
import { standings } from '#shared/party/standings.ts';
import { vetFile, type VettedFile } from '#shared/party/vet-file.ts';
import { UsageError } from './output.ts';
import { unpackFile } from './read.ts';

async function vettedFile(file: string): Promise<VettedFile | Refusal> {
  const unpacked = await unpackFile(file);
  return isRefusal(unpacked) ? unpacked : vetFile(unpacked);
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals: names } = parseArgs({
    args,
    allowPositionals: true,
    options: { game: { type: 'string' }, 'on-screen': { type: 'boolean' } },
  });
  const { game } = values;
  if (game !== undefined && !GAME_IDS.some((id) => id === game))
    throw new UsageError(`There is no game called "${game}". Choose from: ${GAME_IDS.join(', ')}.`);
  if (names.length === 0) throw new UsageError('Name at least one record or archive.');

  const files: VettedFile[] = [];
  for (const name of names) {
    const file = await vettedFile(name);
    if (isRefusal(file)) console.error(`${name}: ${file.refused}`);
    else files.push(file);
  }
  // A board that lacks a file would look right, and be wrong.
  if (files.length < names.length) {
    process.exitCode = 1;
    return;
  }

  const { party, summaries } = poolInMemory(files);
  const ofGame = summaries.filter((match) => game === undefined || match.game === game);
  const real = !values['on-screen'] && ofGame.some((match) => match.real);
  const matches = ofGame.filter((match) => match.real === real);
  // The byte order mark is for spreadsheets, and would only be in a pipe's way.
  process.stdout.write(standingsCsv(standings(matches, singles(party))).replace(/^\uFEFF/, ''));
}
