import { MAX_ARCHIVE_MB } from '#shared/party/archive.ts';
import { t } from '#shared/text/index.ts';
import { useId, useState, type ReactNode } from 'react';
import { showPage } from '../../ui/app.ts';
import { ask } from '../../ui/host.ts';
import { Page } from '../../ui/Page.tsx';
import { BackupsPage, offerRestore } from './BackupsPage.tsx';
import './share.css';

function Way({ label, go, children }: { label: string; go: () => Promise<void> | void; children: string }): ReactNode {
  const id = useId();
  const [busy, setBusy] = useState(false);
  const press = (): void => {
    if (busy) return;
    setBusy(true);
    void Promise.resolve(go()).finally(() => setBusy(false));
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
          {t('Saves all people, nights and matches in one file of up to {limit} MB, for another laptop.', {
            limit: MAX_ARCHIVE_MB,
          })}
        </Way>
        <Way label={t('Import')} go={() => ask('importFile')}>
          {t('Adds a match or a whole season to yours, and nothing twice. You can also drop the file on this window.')}
        </Way>
        <Way label={t('Backups')} go={() => showPage(<BackupsPage />)}>
          {t('Goes back to an earlier day, or to before an import.')}
        </Way>
        <Way label={t('Save a full backup…')} go={() => ask('saveBackup')}>
          {t('For a new laptop. It holds people’s drinks, limits and counts, so keep it to yourself.')}
        </Way>
        <Way label={t('Restore from a file…')} go={() => offerRestore()}>
          {t('Replaces everything here with a full backup.')}
        </Way>
      </div>
    </Page>
  );
}
