/** @jsxImportSource preact */
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  label: string;
  submit: string;
  longest: number;
  isCode?: boolean;
  onSubmit: (text: string, clock: number) => void;
}

/** The input holds its own text, so a new panel disturbs neither it nor the keyboard's half-made word. */
export function Field({ label, submit, longest, isCode = false, onSubmit }: Props): VNode {
  const input = useRef<HTMLInputElement>(null);
  const send = (event: Event): void => {
    event.preventDefault();
    const text = input.current?.value.trim();
    if (text) onSubmit(text, event.timeStamp);
    else input.current?.focus();
  };
  return (
    <form class={isCode ? 'field code' : 'field'} onSubmit={send}>
      <label>
        {label}
        <input
          ref={input}
          type="text"
          dir="auto"
          maxLength={longest}
          enterKeyHint="go"
          autocomplete="off"
          autocapitalize={isCode ? 'characters' : 'sentences'}
          spellcheck={!isCode}
        />
      </label>
      <button type="submit" class="key gold">
        {submit}
      </button>
    </form>
  );
}
