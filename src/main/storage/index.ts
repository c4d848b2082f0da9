import { refuse, type Refusal } from '#shared/engine/rules.ts';
import { LedgerStore } from '#shared/party/ledger.ts';
import { t } from '#shared/text/index.ts';
import type { Notify } from '../notices.ts';
import { Backups } from './backups/index.ts';
import { LedgerFiles } from './ledger.ts';
import { MatchStore } from './matches.ts';
import { PartyStore, readParty } from './party.ts';
import { readSettings, SettingsStore } from './settings.ts';
import { SummaryIndex } from './summaries.ts';

export interface Storage {
  backups: Pick<Backups, 'list' | 'daily' | 'beforeImport' | 'saveAs' | 'restore' | 'rewrite'>;
  matches: Pick<
    MatchStore,
    | 'save'
    | 'discard'
    | 'onRewrite'
    | 'flush'
    | 'load'
    | 'unfinished'
    | 'record'
    | 'ids'
    | 'put'
    | 'add'
    | 'dropDrafts'
    | 'unsaved'
  >;
  preferences: Pick<SettingsStore, 'settings' | 'save' | 'flush'>;
  guests: Pick<PartyStore, 'party' | 'writable' | 'hasUnsaved' | 'save' | 'flush'>;
  ledger: LedgerStore;
  index: Pick<SummaryIndex, 'summaries' | 'changesSince' | 'note' | 'purge' | 'flush'>;
}

export function diskStorage(dataFolder: string, notify: Notify): Storage {
  const matches = new MatchStore(dataFolder, notify);
  return {
    backups: new Backups(dataFolder, notify),
    matches,
    preferences: new SettingsStore(dataFolder, notify),
    guests: new PartyStore(dataFolder, notify),
    ledger: new LedgerFiles(dataFolder, notify),
    index: new SummaryIndex(dataFolder, matches),
  };
}

const nothing = (): void => {};
const nothingLater = (): Promise<void> => Promise.resolve();
const discard = { save: nothing, flush: nothing };
const noMatch = (): Refusal => refuse(t('A demo keeps no matches.'));

/** A demo follows the stored settings, and changes no file. */
export const demoStorage = (dataFolder: string): Storage => ({
  backups: {
    list: () => [],
    daily: nothingLater,
    beforeImport: nothingLater,
    rewrite: nothingLater,
    saveAs: () => Promise.reject(new Error('A demo changes no file')),
    restore: () => Promise.resolve(noMatch()),
  },
  matches: {
    ...discard,
    put: nothing,
    add: () => Promise.resolve(),
    discard: nothing,
    onRewrite: nothing,
    dropDrafts: nothing,
    unfinished: () => [],
    unsaved: () => [],
    ids: () => new Set(),
    load: noMatch,
    record: noMatch,
  },
  preferences: { ...discard, settings: readSettings(dataFolder) },
  guests: { ...discard, party: readParty(dataFolder), writable: false, hasUnsaved: false },
  ledger: new LedgerStore(),
  index: {
    summaries: () => Promise.resolve([]),
    changesSince: (version) => Promise.resolve({ version, changed: [] }),
    note: nothing,
    purge: nothing,
    flush: nothing,
  },
});
