import { MAX_ARCHIVE_BYTES, tooLarge } from '#shared/party/archive.ts';
import { t } from '#shared/text/index.ts';
import { notify } from '../../ui/app.ts';
import { ask } from '../../ui/host.ts';

async function importDropped(files: File[]): Promise<void> {
  for (const file of files) {
    const { name, size } = file;
    const bytes = size > MAX_ARCHIVE_BYTES ? undefined : await file.arrayBuffer().catch(() => undefined);
    if (bytes) await ask('importFile', { name, bytes: new Uint8Array(bytes) });
    else {
      const cause = size > MAX_ARCHIVE_BYTES ? tooLarge().refused : t('The file cannot be opened.');
      notify(t('Nothing was imported from {name}. {cause}', { name, cause }));
    }
  }
}

/** Imports files that are dropped on the window. */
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
}
