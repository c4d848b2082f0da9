import type { Game } from '#shared/match/game.ts';
import { sentence, type LogEntry } from '#shared/match/log.ts';
import { costsOf } from '#shared/match/penalties.ts';
import { useWords } from '../../ui/host.ts';

/** Words a line of the log. It names no amount to drink, since that was each person's own. */
export function useSentence(): (game: Game, line: LogEntry) => string {
  const [usual, neutral] = [useWords(), useWords(true)];
  return (game, line) => sentence(game, line, costsOf(game.penalties, line.entry).length > 0 ? neutral : usual);
}
