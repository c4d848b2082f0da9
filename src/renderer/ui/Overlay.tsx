import { useEffect, useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Sheet } from './Sheet';
import './overlay.css';

interface OverlayProps {
  label: string;
  className?: string;
  onBack: () => void;
  children: ReactNode;
}

/** A sheet over a page that stays as it is, and gets its focus back. */
export function Overlay({ label, className = '', onBack, children }: OverlayProps): ReactNode {
  const [opener] = useState(document.activeElement);
  useEffect(
    () => () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    },
    [opener],
  );
  return createPortal(
    <div
      className={`veil overlay ${className}`}
      onMouseDown={(event) => event.preventDefault()}
      onClick={({ target, currentTarget }) => target === currentTarget && onBack()}
    >
      <Sheet label={label} className="page compact" onBack={onBack}>
        {children}
      </Sheet>
    </div>,
    document.body,
  );
}
