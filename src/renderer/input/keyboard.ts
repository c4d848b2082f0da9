import { dispatch, isDirection, type Command } from './presses';

const COMMANDS: Record<string, Command> = {
  arrowup: 'up',
  arrowdown: 'down',
  arrowleft: 'left',
  arrowright: 'right',
  enter: 'confirm',
  ' ': 'confirm',
  escape: 'back',
  z: 'undo',
  backspace: 'undo',
  y: 'redo',
  h: 'why',
  '?': 'why',
  f1: 'why',
};

const LEAVE_A_FIELD = new Set(['ArrowUp', 'ArrowDown', 'Enter', 'Escape']);

/** In a text field keys type, except those that lead out of it. */
function isTyping({ target, key, isComposing }: KeyboardEvent): boolean {
  if (!(target instanceof HTMLInputElement)) return false;
  if (isComposing) return true;
  if (key === 'ArrowLeft') return target.selectionEnd !== 0;
  if (key === 'ArrowRight') return target.selectionEnd !== target.value.length;
  return !LEAVE_A_FIELD.has(key);
}

export function watchKeyboard(): void {
  addEventListener('keydown', (event) => {
    if (event.altKey || isTyping(event)) return;
    const key = event.key.toLowerCase();
    const command = key === 'z' && event.shiftKey ? 'redo' : COMMANDS[key];
    const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
    if (command) event.preventDefault();
    // A held key is one press.
    if (event.repeat && !isDirection(command)) return;
    dispatch('keyboard', { command, digit: digit === undefined ? undefined : Number(digit) });
  });
}
