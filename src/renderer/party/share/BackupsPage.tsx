import { MB } from '#shared/engine/limits.ts';
import type { Backup } from '#shared/host/bridge.ts';
import { locale, t } from '#shared/text/index.ts';
import { useEffect, useState, type ReactNode } from 'react';
import { notify, showPage } from '../../ui/app.ts';
import { ConfirmPage } from '../../ui/ConfirmPage.tsx';
import { ask } from '../../ui/host.ts';
import { Page } from '../../ui/Page.tsx';
import { usePaged } from '../../ui/paging.tsx';

const ON_A_PAGE = 6;

const REASONS = { daily: t('Daily'), import: t('Before an import'), restore: t('Before a restore') };

const dateOf = ({ madeAt }: Backup): string =>
  new Date(madeAt).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });

const sizeOf = ({ bytes }: Backup): string =>
  Math.max(bytes / MB, 0.1).toLocaleString(locale(), { style: 'unit', unit: 'megabyte', maximumFractionDigits: 1 });

/** Without a backup, a file is asked for after the yes. */
export function offerRestore(backup?: Backup): void {
  function restore(): void {
    if (backup) notify(t('Working on it…'));
    void ask('restore', backup?.name);
  }
  showPage(
    <ConfirmPage
      title={backup ? t('Go back to {date}?', { date: dateOf(backup) }) : t('Restore from a file?')}
      label={t('Restore')}
      act={restore}
    >
      {t(
        'The backup replaces all people, matches and settings, and Plunk starts again. What is here now is backed up first.',
      )}
    </ConfirmPage>,
  );
}

function BackupList({ backups }: { backups: Backup[] }): ReactNode {
  const { shown, pager } = usePaged(backups, ON_A_PAGE);
  return (
    <Page title={t('Backups')} compact footer={pager}>
      {backups.length === 0 && <p>{t('There is no backup yet. Plunk makes one on each day that it is open.')}</p>}
      <div className="backups">
        {shown.map((backup) => (
          <button key={backup.name} onClick={() => offerRestore(backup)}>
            <strong>{dateOf(backup)}</strong> <span>{REASONS[backup.reason]}</span> <span>{sizeOf(backup)}</span>
          </button>
        ))}
      </div>
    </Page>
  );
}

export function BackupsPage(): ReactNode {
  const [backups, setBackups] = useState<Backup[]>();
  useEffect(() => void ask('backups').then(setBackups), []);
  return backups && <BackupList backups={backups} />;
}
