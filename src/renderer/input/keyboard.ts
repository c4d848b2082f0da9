import { KEY_ZONES, sticks, type KeyZone } from './controllers.ts';
import { dispatch, isDirection, type Command, type Press } from './presses.ts';

const SHARED_KEYS: Record<string, Command> = {
  ' ': 'confirm',
  enter: 'confirm',
  escape: 'back',
  z: 'undo',
  backspace: 'undo',
  y: 'redo',
  h: 'why',
  '?': 'why',
  f1: 'why',
  x: 'special',
  r: 'replay',
  p: 'pass',
  n: 'name',
  t: 'tables',
};

const ZONES = Object.entries(KEY_ZONES) as [KeyZone, (typeof KEY_ZONES)[KeyZone]][];

const ZONE_KEYS = new Map<string, Press>(
  ZONES.flatMap(([controller, keys]) =>
    Object.entries(keys).map(([command, code]) => [code, { controller, command: command as Command }] as const),
  ),
);

const LEAVE_A_FIELD = new Set(['ArrowUp', 'ArrowDown', 'Enter', 'Escape']);

/** In a text field keys type, except those that lead out of it. */
function isTyping({ target, key, isComposing }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLInputElement)) return false;
  if (isComposing) return true;
  if (key === 'ArrowLeft') return target.selectionEnd !== 0;
  if (key === 'ArrowRight') return target.selectionEnd !== target.value.length;
  return !LEAVE_A_FIELD.has(key);
}

function pressOf({ code, key, shiftKey, ctrlKey, metaKey }: KeyboardEvent): Press {
  const letter = key.toLowerCase();
  const command = letter === 'z' && shiftKey ? 'redo' : SHARED_KEYS[letter];
  if (ctrlKey || metaKey) return command === 'undo' || command === 'redo' ? { command } : {};
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  return digit ? { digit: Number(digit) } : (ZONE_KEYS.get(code) ?? { command });
}

const held = new Set<string>();

function updateSticks(): void {
  const push = (code: string): number => Number(held.has(code));
  for (const [zone, { left, right, up, down }] of ZONES) {
    sticks.set(zone, { x: push(right) - push(left), y: push(down) - push(up) });
  }
}

export function watchKeyboard(): void {
  addEventListener('keydown', (event) => {
    if (event.altKey || isTyping(event)) return;
    held.add(event.code);
    updateSticks();
    const press = pressOf(event);
    if (press.command) event.preventDefault();
    // A held key is one press.
    const used = (!event.repeat || isDirection(press.command)) && dispatch('keyboard', press);
    // Or a digit that opens a text field would be typed into it.
    if (used && press.digit !== undefined) event.preventDefault();
  });
  addEventListener('keyup', (event) => {
    const press = pressOf(event);
    if (held.delete(event.code) && press.command === 'confirm') dispatch('keyboard', { ...press, command: 'release' });
    updateSticks();
  });
  addEventListener('blur', () => {
    held.clear();
    updateSticks();
  });
}
