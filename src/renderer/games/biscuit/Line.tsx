import { useState, type KeyboardEvent, type ReactNode } from 'react';

interface LineProps {
  label: string;
  placeholder: string;
  maxLength: number;
  button: string;
  /** Stands in for a blank line. Without it, a blank line cannot be sent. */
  fallback?: string;
  onEnter: (text: string) => void;
}

/** One line to type, sent by Enter or by its button. */
export function Line({ label, placeholder, maxLength, button, fallback, onEnter }: LineProps): ReactNode {
  const [typed, setTyped] = useState('');
  const text = typed.trim() || fallback;
  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.repeat || event.nativeEvent.isComposing || !text) return;
    // Or the same press would answer whatever comes next.
    event.stopPropagation();
    onEnter(text);
  }
  return (
    <div className="line">
      <input
        data-first
        aria-label={label}
        placeholder={placeholder}
        maxLength={maxLength}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={sendOnEnter}
      />
      <button className="primary" aria-disabled={!text} onClick={() => text && onEnter(text)}>
        {button}
      </button>
    </div>
  );
}
