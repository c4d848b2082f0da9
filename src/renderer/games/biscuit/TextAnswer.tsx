import type { Input } from '#shared/match/prompt.ts';
import { useState, type KeyboardEvent, type ReactNode } from 'react';

interface TextAnswerProps {
  label: string;
  input: Extract<Input, { kind: 'text' }>;
  onEnter: (text: string) => void;
}

/** One line to type, sent by Enter or by its button. */
export function TextAnswer({
  label,
  input: { placeholder, longest, submit, fallback },
  onEnter,
}: TextAnswerProps): ReactNode {
  const [typed, setTyped] = useState('');
  const text = typed.trim() || fallback;
  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.repeat || event.nativeEvent.isComposing || !text) return;
    // Or the same press would answer whatever comes next.
    event.stopPropagation();
    onEnter(text);
  }
  return (
    <div className="text-answer">
      <input
        data-first
        aria-label={label}
        placeholder={placeholder}
        maxLength={longest}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={sendOnEnter}
      />
      <button className="primary" aria-disabled={!text} onClick={() => text && onEnter(text)}>
        {submit}
      </button>
    </div>
  );
}
