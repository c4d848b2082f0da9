import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { dismiss, useApp } from './app.ts';
import './notices.css';

export function Notices(): ReactNode {
  const notices = useApp((app) => app.notices);
  return (
    <div className="notices">
      {notices.map((notice) => (
        <p key={notice} role="alert">
          {notice}
          <button aria-label={t('Dismiss')} onClick={() => dismiss(notice)}>
            ×
          </button>
        </p>
      ))}
    </div>
  );
}
