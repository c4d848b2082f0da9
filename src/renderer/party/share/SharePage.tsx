import { MAX_ARCHIVE_MB } from '#shared/party/archive.ts';
import { t } from '#shared/text/index.ts';
import { useId, useState, type ReactNode } from 'react';
import { ask } from '../../ui/host.ts';
import { Page } from '../../ui/Page.tsx';
import './share.css';

function Way({ label, go, children }: { label: string; go: () => Promise<void>; children: string }): ReactNode {
  const id = useId();
  const [busy, setBusy] = useState(false);
  const press = (): void => {
    if (busy) return;
    setBusy(true);
    void go().finally(() => setBusy(false));
  };
  return (
    <>
      <button aria-describedby={id} aria-busy={busy} onClick={press}>
        {busy ? t('Working on it…') : label}
      </button>
      <p id={id}>{children}</p>
    </>
  );
}

export function SharePage(): ReactNode {
  return (
    <Page title={t('Share')} compact>
      <div className="share-ways">
        <Way label={t('Export everything')} go={() => ask('exportMatches')}>
          {t(
            'Saves all people, nights and matches in one file of up to {limit} MB, as a backup or for another laptop.',
            { limit: MAX_ARCHIVE_MB },
          )}
        </Way>
        <Way label={t('Import')} go={() => ask('importFile')}>
          {t('Adds a match or a whole season to yours, and nothing twice. You can also drop the file on this window.')}
        </Way>
      </div>
    </Page>
  );
}
