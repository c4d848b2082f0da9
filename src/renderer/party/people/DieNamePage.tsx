import { shortName } from '#shared/match/names.ts';
import { LONGEST_DIE_NAME, tidyName } from '#shared/party/names.ts';
import { findPerson } from '#shared/party/party.ts';
import { shownName } from '#shared/party/roster.ts';
import { t } from '#shared/text/index.ts';
import { shuffle } from 'es-toolkit';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { closePage } from '../../ui/app.ts';
import { send, useParty } from '../../ui/host.ts';
import { Page } from '../../ui/Page.tsx';
import './people.css';

const OFFERED = 6;

const IDEAS = [
  t('Splashdown'),
  t('The Submarine'),
  t('Captain Plunk'),
  t('Moonshot'),
  t('The Plumber'),
  t('Cannonball'),
  t('Lucky Pips'),
  t('The Postie'),
  t('Deep Diver'),
  t('Hawkeye'),
  t('The Catapult'),
  t('Butterfingers'),
];

export function DieNamePage({ id }: { id: string }): ReactNode {
  const party = useParty();
  const [typed, setTyped] = useState('');
  const [ideas] = useState(() =>
    shuffle(IDEAS.filter((idea) => !party.people.some(({ dieName }) => dieName === idea))).slice(0, OFFERED),
  );
  const person = findPerson(party, id);
  const name = tidyName(typed);

  function give(dieName: string): void {
    if (!dieName) return;
    send({ type: 'edit-person', person: id, change: { dieName } });
    closePage();
  }
  function giveOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing || !name) return;
    // Or the same press would go on to the match.
    event.stopPropagation();
    give(name);
  }

  const save = (
    <button className="primary" aria-disabled={!name} onClick={() => give(name)}>
      {t('Save')}
    </button>
  );
  return (
    <Page
      compact
      title={t('Die name for {name}', { name: person ? shortName(shownName(party, person)) : '' })}
      footer={save}
    >
      <p className="faint people-hint">{t('The table chooses. The tally marks go under it, night after night.')}</p>
      <input
        data-first
        aria-label={t('Die name')}
        placeholder={t('Type one, or pick one below')}
        maxLength={LONGEST_DIE_NAME}
        spellCheck={false}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={giveOnEnter}
      />
      <div className="people-picks people-ideas">
        {ideas.map((idea) => (
          <button key={idea} onClick={() => give(idea)}>
            {idea}
          </button>
        ))}
      </div>
    </Page>
  );
}
