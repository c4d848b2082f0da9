import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { Key } from '../../ui/Key.tsx';
import { Overlay } from '../../ui/Overlay.tsx';

interface QuestionProps {
  title: string;
  /** Sits beside Cancel, which has the focus unless a child asks for it. */
  footer?: ReactNode;
  /** In place of Cancel, where each change is saved as it is made. */
  leave?: string;
  onClose: () => void;
  children: ReactNode;
}

export function Question({ title, footer, leave = t('Cancel'), onClose, children }: QuestionProps): ReactNode {
  return (
    <Overlay label={title} className="people-question" onBack={onClose}>
      <h2>{title}</h2>
      <div className="page-body">{children}</div>
      <footer>
        <button data-first onClick={onClose}>
          <Key command="back" /> {leave}
        </button>
        {footer}
      </footer>
    </Overlay>
  );
}
