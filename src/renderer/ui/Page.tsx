import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { closePage } from './app.ts';
import { Key } from './Key.tsx';
import { FocusGroup } from './FocusGroup.tsx';

interface PageProps {
  title: string;
  /** As wide as its contents, rather than the screen. */
  compact?: boolean;
  /** Sits beside the title. */
  beside?: ReactNode;
  /** Sits under the contents, and stays in sight when they scroll. */
  note?: ReactNode;
  /** Sits beside the Back button. */
  footer?: ReactNode;
  children: ReactNode;
}

export function Page({ title, compact, beside, note, footer, children }: PageProps): ReactNode {
  return (
    <div className="veil">
      <FocusGroup label={title} className={compact ? 'page compact' : 'page'} onBack={closePage}>
        <header>
          <h1 className="name">{title}</h1>
          {beside}
        </header>
        <div className="page-body">{children}</div>
        {note}
        <footer>
          <button onClick={closePage}>
            <Key command="back" /> {t('Back')}
          </button>
          {footer}
        </footer>
      </FocusGroup>
    </div>
  );
}
