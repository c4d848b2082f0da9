import { useEffect, useState, type ReactNode } from 'react';
import { isDirection, usePresses } from '../input/presses.ts';

const DOUBLE_PRESS_MS = 500;

interface YesButtonProps {
  /** It has been pressed, and the work is under way. */
  busy?: boolean;
  onYes: () => void;
  children: string;
}

/** Says yes to something final. The second half of the double press that brought it up does not count. */
export function YesButton({ busy, onYes, children }: YesButtonProps): ReactNode {
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setArmed, DOUBLE_PRESS_MS, true);
    return () => clearTimeout(timer);
  }, []);
  // Whoever steers here means it, however quick they are.
  usePresses(({ command }) => {
    if (isDirection(command)) setArmed(true);
    return false;
  }, 'urgent');
  const ready = armed && !busy;
  // `detail` counts the clicks of a double click, which the system may allow longer for.
  return (
    <button aria-disabled={!ready} onClick={({ detail }) => ready && detail < 2 && onYes()}>
      {children}
    </button>
  );
}
