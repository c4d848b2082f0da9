import { LONGEST_NAME } from '#shared/match/names.ts';
import { LONGEST_LIST, nameKey, splitNames } from '#shared/party/names.ts';
import { meantBy } from '#shared/party/roster.ts';
import { t } from '#shared/text/index.ts';
import { partition } from 'es-toolkit';
import { useRef, useState, type KeyboardEvent, type ReactNode, type SyntheticEvent } from 'react';
import { send, useHost } from '../../ui/host.ts';
import { openKeys } from '../../ui/OnScreenKeys.tsx';
import { typeInto } from '../../ui/typing.ts';
import { SameGuest } from './SameGuest.tsx';

/** Adds those who are new, and returns the names that the roster has already. */
function addNew(names: string[]): string[] {
  const { party } = useHost.getState();
  const isNew = (name: string, index: number): boolean =>
    meantBy(party, name).length === 0 && names.findIndex((each) => nameKey(each) === nameKey(name)) === index;
  send({ type: 'add-people', names: names.filter(isNew) });
  return names.filter((name, index) => !isNew(name, index));
}

/** A field would flatten lines into one long name, so they go in with commas. */
function keepLines(event: SyntheticEvent<HTMLInputElement>, text: string): void {
  if (!/[\n\r\t]/.test(text)) return;
  event.preventDefault();
  typeInto(
    event.currentTarget,
    splitNames(text)
      .map((name) => `${name}, `)
      .join(''),
  );
}

interface AddGuestsProps {
  typed: string;
  /** Whether the page's focus starts here. */
  first: boolean;
  onType: (typed: string) => void;
}

export function AddGuests({ typed, first, onType }: AddGuestsProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [doubts, setDoubts] = useState<string[]>([]);
  const names = splitNames(typed);
  const [fitting, overlong] = partition(names, (name) => name.length <= LONGEST_NAME);
  const tooMany = names.length > LONGEST_LIST;
  const canAdd = fitting.length > 0 && !tooMany;

  function add(): void {
    if (!canAdd) return;
    setDoubts(addNew(fitting));
    onType(overlong.join(', '));
  }
  function addOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing || names.length === 0) return;
    // The focus stays, for the next guest.
    event.stopPropagation();
    event.preventDefault();
    add();
  }
  function hint(): string {
    if (tooMany)
      return t('That is {count} names. Add at most {most} at a time.', { count: names.length, most: LONGEST_LIST });
    if (overlong.length > 0) return t('A name can have at most {most} characters.', { most: LONGEST_NAME });
    if (names.length > 1) return t('{count} names, ready to add.', { count: names.length });
    return t('Type a name, or paste a list of up to {most}. Typing also searches.', { most: LONGEST_LIST });
  }

  return (
    <div className="people-add">
      <div className="buttons">
        <input
          ref={input}
          data-first={first || undefined}
          aria-label={t('Add guests')}
          placeholder={t('Add guests')}
          spellCheck={false}
          value={typed}
          onChange={({ target }) => onType(target.value)}
          onPaste={(event) => keepLines(event, event.clipboardData.getData('text'))}
          onBeforeInput={(event) => keepLines(event, event.data)}
          onKeyDown={addOnEnter}
        />
        <button aria-disabled={!canAdd} onClick={add}>
          {t('Add')}
        </button>
        <button onClick={() => input.current && openKeys(input.current)}>{t('On-screen keys')}</button>
      </div>
      <p role="status" className="faint people-hint">
        {hint()}
      </p>
      {doubts.length > 0 && <SameGuest names={doubts} onLeft={setDoubts} />}
    </div>
  );
}
