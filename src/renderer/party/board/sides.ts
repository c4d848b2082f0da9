import { gameOf } from '#shared/games/index.ts';
import { bySide } from '#shared/party/entrants.ts';
import { findPerson, type Party } from '#shared/party/party.ts';
import type { Person } from '#shared/party/person.ts';
import type { Part, Summary } from '#shared/party/summary.ts';
import { t, type Wording } from '#shared/text/index.ts';
import { namesIn, whole } from './format.ts';

export interface Side {
  side: number;
  /** Those on the roster go by the name that they have now. */
  members: (Part & { known?: Person })[];
  names: string;
  won: boolean;
}

export const sidesOf = ({ parts, winners }: Summary, party: Party): Side[] =>
  bySide(parts).map((own) => {
    const members = own.map((part) => {
      const known = findPerson(party, part.person);
      return { ...part, known, name: known?.name ?? part.name };
    });
    const side = own[0]?.side ?? 0;
    return { side, members, names: namesIn(members), won: winners.includes(side) };
  });

export function resultOf({ game, over, winners, scores }: Summary, words: Wording): string {
  if (!over) return t('Unfinished');
  if (scores.length === 0) return t('Played out');
  if (winners.length === 0) return t('No winner');
  return gameOf({ game }).statistics.wordScore?.(whole(scores[winners[0] ?? 0]), words) ?? scores.join(' : ');
}

/** What sets a match apart in History. */
export const marksOf = ({ status, disputed }: Pick<Summary, 'status' | 'disputed'>): string[] => [
  ...(disputed ? [t('Two versions')] : []),
  ...(status === 'ignored' ? [t('Not counted')] : []),
  ...(status === 'deleted' ? [t('Deleted')] : []),
];
