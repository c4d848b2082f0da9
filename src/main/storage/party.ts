import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { parseJson } from '#shared/engine/json.ts';
import { MAX_PARTY_BYTES, partyText } from '#shared/party/party-text.ts';
import { PARTY_FORMAT, partySchema, type Party } from '#shared/party/party.ts';
import { t } from '#shared/text/index.ts';
import { z } from 'zod';
import type { Notify } from '../notices.ts';
import { readLimited, setAside, withinLimits, writeAtomically } from './files.ts';
import { Outbox } from './outbox.ts';

const CURRENT = 'party.json';
const LAST_GOOD = 'party-last-good.json';

const laterFormat = z.object({ format: z.number().gt(PARTY_FORMAT) });

function read(file: string): Party | 'missing' | 'damaged' | 'later' | 'locked' {
  if (!existsSync(file)) return 'missing';
  try {
    const json = parseJson(readLimited(file, MAX_PARTY_BYTES));
    return laterFormat.safeParse(json).success ? 'later' : (partySchema.safeParse(json).data ?? 'damaged');
  } catch {
    return 'locked';
  }
}

/** The best party there is. Changes nothing on the disk. */
export function readParty(dataFolder: string): Party {
  for (const name of [CURRENT, LAST_GOOD]) {
    const party = read(join(dataFolder, name));
    if (typeof party === 'object') return party;
  }
  return partySchema.parse({});
}

/** The roster and the nights. */
export class PartyStore {
  /** False if the file is not ours to write over. Changes then last until Plunk is closed. */
  readonly writable: boolean;
  readonly #dataFolder: string;
  readonly #notify: Notify;
  readonly #outbox: Outbox<Party>;
  #party: Party;
  /** Files to set aside before the next write. */
  readonly #damaged = new Set<string>();

  constructor(dataFolder: string, notify: Notify) {
    this.#dataFolder = dataFolder;
    this.#notify = notify;
    this.#outbox = new Outbox('party', (_key, party) => this.#write(party), notify);
    const current = read(join(dataFolder, CURRENT));
    this.#party = typeof current === 'object' ? current : readParty(dataFolder);
    if (read(join(dataFolder, LAST_GOOD)) === 'damaged') this.#damaged.add(LAST_GOOD);
    if (current === 'damaged') this.#damaged.add(CURRENT);
    this.writable = current !== 'later' && current !== 'locked';
    if (current === 'later')
      notify(t('The guest list needs a later version of Plunk. It was left as it is, and changes will not be saved.'));
    if (current === 'locked')
      notify(t('The guest list could not be opened. It was left as it is, and changes will not be saved.'));
    if (current === 'damaged') this.save(this.#party);
  }

  get party(): Party {
    return this.#party;
  }

  /** Whether the last save failed, with somebody on the roster. */
  get hasUnsaved(): boolean {
    return this.#outbox.unsaved.size > 0 && this.#party.people.length > 0;
  }

  save(party: Party): void {
    this.#party = party;
    if (this.writable) this.#outbox.put(CURRENT, party);
  }

  /** Tries again if the last save failed. */
  flush(): void {
    this.#outbox.flush();
  }

  #write(party: Party): void {
    const folder = this.#dataFolder;
    for (const name of this.#damaged) {
      const file = existsSync(join(folder, name)) && setAside(join(folder, name), folder);
      this.#damaged.delete(name);
      if (!file || name !== CURRENT) continue;
      this.#notify(
        existsSync(join(folder, LAST_GOOD))
          ? t('The guest list was damaged, so Plunk uses the last good one. The file was kept as {file}.', { file })
          : t('The guest list was damaged, so Plunk starts a new one. The file was kept as {file}.', { file }),
      );
    }
    const text = withinLimits(partyText(party));
    for (const name of [LAST_GOOD, CURRENT]) writeAtomically(join(folder, name), text);
  }
}
