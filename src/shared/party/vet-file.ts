import { isRefusal, refuse, type Refusal } from '../engine/rules.ts';
import { t } from '../text/index.ts';
import { vet, type Unpacked, type Vetted } from './archive.ts';
import type { Party } from './party.ts';
import { identified } from './pool.ts';

export interface VettedFile {
  party?: Party;
  vetted: Vetted[];
}

type Numbered = Iterable<[number, unknown]>;

/** Accepts a file whole or not at all. `paced` may let other work in between the matches. */
export async function vetFile(
  { party, records }: Unpacked,
  paced: (records: Numbered) => Numbered | AsyncIterable<[number, unknown]> = (all) => all,
): Promise<VettedFile | Refusal> {
  const vetted: Vetted[] = [];
  for await (const [index, json] of paced(records.entries())) {
    const match = vet(json);
    if (isRefusal(match))
      return party || records.length > 1
        ? refuse(t('Match {number}: {cause}', { number: index + 1, cause: match.refused }))
        : match;
    // One with a revision has been undone to its start, which the other laptop has to hear of.
    if (match.record.actions.length > 0 || match.record.meta?.revision) vetted.push(identified(match));
  }
  return { party, vetted };
}
