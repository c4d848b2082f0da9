/** The selection, or the caret twice. */
export function selectionOf({ selectionStart, selectionEnd, value }: HTMLInputElement): [number, number] {
  return [selectionStart ?? value.length, selectionEnd ?? value.length];
}

function replace(input: HTMLInputElement, text: string, from: number, to: number): void {
  input.setRangeText(text, from, to, 'end');
  // React's `onChange` hears of it as it would of a key.
  input.dispatchEvent(new InputEvent('input', { bubbles: true }));
}

/** Types at the caret, as far as the field has room. */
export function typeInto(input: HTMLInputElement, text: string): void {
  const [from, to] = selectionOf(input);
  const length = input.value.length - (to - from) + text.length;
  if (input.maxLength < 0 || length <= input.maxLength) replace(input, text, from, to);
}

/** Deletes the selection, or the whole character before the caret. */
export function deleteFrom(input: HTMLInputElement): void {
  const [from, to] = selectionOf(input);
  const last = new Intl.Segmenter().segment(input.value).containing(from - 1);
  replace(input, '', from === to ? (last?.index ?? 0) : from, to);
}

/** Only the field hears it: to the window it would be a press of the real keyboard. */
export function pressEnter(input: HTMLInputElement): void {
  const enter = new KeyboardEvent('keydown', { key: 'Enter', code: 'Enter', bubbles: true, cancelable: true });
  const stop = (event: Event): void => event.stopPropagation();
  document.addEventListener('keydown', stop);
  input.dispatchEvent(enter);
  document.removeEventListener('keydown', stop);
}
