import { useEffect, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { FocusGroup } from './FocusGroup.tsx';
import './overlay.css';

interface OverlayProps {
  label: string;
  className?: string;
  onBack: () => void;
  children: ReactNode;
}

/** It stands before the group, so that it sees the focus before the group takes it. */
function ReturnFocus(): ReactNode {
  useEffect(() => {
    const opener = document.activeElement;
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }, []);
  return null;
}

/** A group over a page that stays as it is, and gets its focus back. */
export function Overlay({ label, className = '', onBack, children }: OverlayProps): ReactNode {
  return createPortal(
    <div
      className={`veil overlay ${className}`}
      onMouseDown={(event) => event.preventDefault()}
      onClick={({ target, currentTarget, detail }) => target === currentTarget && detail < 2 && onBack()}
    >
      <ReturnFocus />
      <FocusGroup label={label} className="page compact" onBack={onBack}>
        {children}
      </FocusGroup>
    </div>,
    // The root is the picture inside the overscan margin.
    document.querySelector('#root') ?? document.body,
  );
}
