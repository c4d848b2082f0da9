import { getNextFocus } from '@bbc/tv-lrud-spatial';
import { useEffect, useRef, type PointerEvent, type ReactNode } from 'react';
import { isDirection, usePresses, type Direction } from '../input/presses.ts';
import { takeOpener } from './opener.ts';
import './controls.css';
import './page.css';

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

/** Where the group asks for it, or where it was before, or at the top: on what is chosen, if that is a choice. */
function firstFocus(group: HTMLElement | null): HTMLElement | null {
  if (!group) return null;
  const opener = takeOpener(group);
  const top = group.querySelector('button');
  const chosen = top?.parentElement?.querySelector<HTMLElement>(':scope > [aria-pressed=true]');
  return group.querySelector<HTMLElement>('[data-first]') ?? opener ?? chosen ?? top;
}

/** Buttons and fields that work with a D-pad and two buttons. The focus starts on `[data-first]`. */
export function FocusGroup({ label, className, onBack, children }: SheetProps): ReactNode {
  const group = useRef<HTMLDivElement>(null);
  useEffect(() => firstFocus(group.current)?.focus(), []);

  usePresses(({ command }) => {
    const { activeElement } = document;
    const focused =
      activeElement instanceof HTMLElement && group.current?.contains(activeElement) ? activeElement : null;
    const step = (direction: Direction): void =>
      (focused && group.current
        ? getNextFocus(focused, KEY_CODES[direction], group.current)
        : firstFocus(group.current)
      )?.focus();

    if (isDirection(command)) step(command);
    else if (command === 'confirm' && focused instanceof HTMLButtonElement) focused.click();
    else if (command === 'confirm') step('down');
    else if (onBack && (command === 'back' || command === 'menu')) onBack();
    else return false;
    return true;
  });

  return (
    <div ref={group} role="dialog" aria-label={label} className={className} onPointerMove={followPointer}>
      {children}
    </div>
  );
}
