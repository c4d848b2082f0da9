import type { Forecast } from './forecast.ts';
import type { Format } from './tournament.ts';

export interface Cup {
  format: Format;
  teams: number;
  /** How many matches can run at once. */
  tables: number;
}

/** How many matches there are, and how many of them must follow one another. A grand final is taken to need no second. */
function shapeOf({ format, teams }: Cup): { matches: number; rounds: number } {
  const halvings = Math.ceil(Math.log2(teams));
  if (format === 'single') return { matches: teams - 1, rounds: halvings };
  if (format === 'double') return { matches: 2 * teams - 2, rounds: 2 * halvings };
  return { matches: (teams * (teams - 1)) / 2, rounds: teams - 1 + (teams % 2) };
}

/** A whole tournament from the forecast of one match, for a team that plays the average number of matches. */
export function forecastOfCup(match: Forecast, cup: Cup): Forecast {
  const { matches, rounds } = shapeOf(cup);
  const atOnce = Math.min(cup.tables, Math.floor(cup.teams / 2));
  // A knockout's last rounds cannot fill the tables.
  const closing = cup.format === 'round-robin' ? 0 : Math.ceil(Math.log2(atOnce));
  const turns = Math.max(rounds, closing + Math.ceil((matches - (2 ** closing - 1)) / atOnce));
  return { ...match, minutes: match.minutes * turns, glasses: (match.glasses * 2 * matches) / cup.teams };
}
