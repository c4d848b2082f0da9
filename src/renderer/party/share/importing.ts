import { MAX_ARCHIVE_BYTES, tooLarge } from '#shared/party/archive-limit.ts';
import type { Party } from '#shared/party/party.ts';
import { t } from '#shared/text/index.ts';
import { notify } from '../../app-store.ts';
import { adoptParty, isRecent, useParty } from '../store.ts';

function adopt(party: Party): void {
  // A laptop that knew nobody takes the night over too, so that the party can move to it.
  const { people, nights } = useParty.getState();
  const knewNobody = people.length === 0 && nights.length > 0;
  if (knewNobody && party.people.length > 0 && party.nights.slice(-1).some(isRecent)) useParty.setState(party, true);
  adoptParty(party);
}

/** Asks which. */
export const importFile = async (): Promise<void> => adopt(await window.plunk.importFile());

async function importDropped(files: File[]): Promise<void> {
  for (const file of files) {
    const { name, size } = file;
    const bytes = size > MAX_ARCHIVE_BYTES ? undefined : await file.arrayBuffer().catch(() => undefined);
    if (bytes) adopt(await window.plunk.importFile({ name, bytes: new Uint8Array(bytes) }));
    else {
      const cause = size > MAX_ARCHIVE_BYTES ? tooLarge().refused : t('The file cannot be opened.');
      notify(t('Nothing was imported from {name}. {cause}', { name, cause }));
    }
  }
}

async function reload(): Promise<void> {
  const before = useParty.getState();
  const party = await window.plunk.party();
  // An answer from before the latest change would take that change back.
  if (useParty.getState() === before) adopt(party);
  else await reload();
}

/** Imports files that are dropped on the window, and keeps up with those named on the command line. */
export function watchDrops(): void {
  addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    void importDropped(files);
  });
  window.plunk.onNotice(() => void reload());
}
