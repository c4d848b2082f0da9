import { getNextFocus } from '@bbc/tv-lrud-spatial';
import { useEffect, useRef, type PointerEvent, type ReactNode } from 'react';
import { isDirection, usePresses, type Direction } from '../input/presses';
import './controls.css';

const KEY_CODES: Record<Direction, number> = { left: 37, up: 38, right: 39, down: 40 };

interface SheetProps {
  label: string;
  className: string;
  onBack?: () => void;
  children: ReactNode;
}

/** One focus mark serves every device, so it follows the mouse too, unless that would interrupt typing. */
function followPointer({ target }: PointerEvent): void {
  if (document.activeElement instanceof HTMLInputElement || !(target instanceof Element)) return;
  target.closest('button')?.focus({ preventScroll: true });
}

/** Buttons and fields that work with a D-pad and two buttons. The focus starts on `[data-first]`. */
export function Sheet({ label, className, onBack, children }: SheetProps): ReactNode {
  const sheet = useRef<HTMLDivElement>(null);
  const first = (): HTMLElement | null | undefined =>
    sheet.current?.querySelector<HTMLElement>('[data-first]') ?? sheet.current?.querySelector('button');

  useEffect(() => first()?.focus(), []);

  usePresses(({ command }) => {
    const { activeElement } = document;
    const focused =
      activeElement instanceof HTMLElement && sheet.current?.contains(activeElement) ? activeElement : null;
    const step = (direction: Direction): void =>
      (focused && sheet.current ? getNextFocus(focused, KEY_CODES[direction], sheet.current) : first())?.focus();

    if (isDirection(command)) step(command);
    else if (command === 'confirm' && focused instanceof HTMLButtonElement) focused.click();
    else if (command === 'confirm') step('down');
    else if (onBack && (command === 'back' || command === 'menu')) onBack();
    else return false;
    return true;
  });

  return (
    <div ref={sheet} role="dialog" aria-label={label} className={className} onPointerMove={followPointer}>
      {children}
    </div>
  );
}
