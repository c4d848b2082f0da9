import { locale, t } from '#shared/text/index.ts';
import { useEffect, useEffectEvent, useReducer, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { create } from 'zustand';
import { isDirection, useDevice, usePresses } from '../input/presses.ts';
import { Key } from './Key.tsx';
import { Overlay } from './Overlay.tsx';
import { deleteFrom, pressEnter, selectionOf, typeInto } from './typing.ts';
import './keys.css';

const ENGLISH = ['1234567890-', 'qwertyuiop?', "asdfghjkl'!", 'zxcvbnm,.&@'];
const GERMAN = ['1234567890ß', 'qwertzuiopü', 'asdfghjklöä', "yxcvbnm,.-'"];
const ACCENTS = ['àáâãäåæąçćč', 'ďèéêëęěğìíî', 'ïıłñńòóôõöø', 'řśşšßùúüýżž'];

const useField = create<{ input?: HTMLInputElement }>(() => ({}));

export function openKeys(input: HTMLInputElement): void {
  input.focus();
  useField.setState({ input });
}

const close = (): void => useField.setState({ input: undefined });

function Keys({ input }: { input: HTMLInputElement }): ReactNode {
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const [flipped, setFlipped] = useState(false);
  const [accents, setAccents] = useState(false);
  const [from, to] = selectionOf(input);
  const before = input.value.slice(0, from);
  // A name begins with a capital, so shift is down by itself there.
  const shift = /(?:^|[,;])\s*$/.test(before) !== flipped;
  const cased = (letter: string): string => (shift && letter !== 'ß' ? letter.toUpperCase() : letter);

  function type(text?: string): void {
    if (text === undefined) deleteFrom(input);
    else typeInto(input, text);
    setFlipped(false);
    redraw();
  }

  function done(): void {
    flushSync(close);
    input.focus();
    pressEnter(input);
  }

  usePresses(({ command }) => {
    if (!input.isConnected) close();
    else if (command === 'special') type();
    else if (command === 'why') type(' ');
    else if (command === 'undo') setFlipped(!flipped);
    else if (command === 'menu') done();
    // Steering and pressing are the group's, and nothing else may reach the page below.
    else return !isDirection(command) && command !== 'confirm' && command !== 'back';
    return true;
  }, 'urgent');

  const hearRealKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, ctrlKey, metaKey } = event;
    if (ctrlKey || metaKey || (key.length > 1 && key !== 'Backspace')) return;
    event.stopPropagation();
    event.preventDefault();
    type(key === 'Backspace' ? undefined : key);
  });
  useEffect(() => {
    const stop = new AbortController();
    addEventListener('keydown', (event) => hearRealKey(event), { capture: true, signal: stop.signal });
    return () => stop.abort();
  }, []);

  const onPad = useDevice() === 'gamepad';
  const rows = accents ? ACCENTS : locale().startsWith('de') ? GERMAN : ENGLISH;
  return (
    <Overlay label={t('On-screen keys')} className="keys" onBack={close}>
      <span>{input.ariaLabel ?? input.labels?.[0]?.textContent}</span>
      <output className="keys-line">
        <span className="keys-before">
          <span>{before}</span>
        </span>
        <mark>{input.value.slice(from, to)}</mark>
        <span className="name">{input.value.slice(to)}</span>
      </output>
      {rows.map((letters, row) => (
        <div key={row} className="buttons">
          {letters.split('').map((letter, column) => (
            <button key={column} data-first={letter === 'a' || undefined} onClick={() => type(cased(letter))}>
              {cased(letter)}
            </button>
          ))}
        </div>
      ))}
      <div className="buttons">
        <button aria-pressed={shift} onClick={() => setFlipped(!flipped)}>
          {onPad && <Key command="undo" />} {t('Shift')}
        </button>
        <button aria-label={t('Accents')} aria-pressed={accents} onClick={() => setAccents(!accents)}>
          é ñ ø
        </button>
        <button onClick={() => type(' ')}>
          {onPad && <Key command="why" />} {t('Space bar')}
        </button>
        <button onClick={() => type()}>
          {onPad && <Key command="special" />} {t('Delete')}
        </button>
        <button className="primary" onClick={done}>
          {t('Done')}
        </button>
      </div>
    </Overlay>
  );
}

/** Opens when a gamepad's confirm is pressed on any text field, and types into that field. */
export function OnScreenKeys(): ReactNode {
  const { input } = useField();
  usePresses(({ command }) => {
    const field = document.activeElement;
    if (command !== 'confirm' || useDevice.getState() !== 'gamepad' || !(field instanceof HTMLInputElement))
      return false;
    openKeys(field);
    return true;
  }, 'urgent');
  return input && <Keys input={input} />;
}
