import { randomUUID } from 'node:crypto';
import { parseArgs } from 'node:util';
import { isRefusal } from '#shared/engine/rules.ts';
import { GAME_IDS, type GameId } from '#shared/games/index.ts';
import { simulate } from '#shared/games/simulate.ts';
import { printLine, UsageError } from './output.ts';

function gameIn(positionals: string[]): GameId {
  const choices = `Choose from: ${GAME_IDS.join(', ')}.`;
  if (positionals.length !== 1) throw new UsageError(`Name one game to simulate. ${choices}`);
  const game = GAME_IDS.find((id) => id === positionals[0]);
  if (!game) throw new UsageError(`There is no game called "${positionals[0]}". ${choices}`);
  return game;
}

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { matches: { type: 'string', default: '1' }, seed: { type: 'string', default: randomUUID() } },
  });
  const game = gameIn(positionals);
  if (!/^0*[1-9]\d*$/.test(values.matches))
    throw new UsageError(`--matches must be a whole number from 1 up, not "${values.matches}".`);

  for (let match = 1; match <= Number(values.matches); match++) {
    const record = simulate(game, `${values.seed}-${match}`);
    if (isRefusal(record)) throw new Error(`A bot’s play was refused: ${record.refused}`);
    if (!(await printLine(record))) return;
  }
}
