import { LONGEST_NAME } from '#shared/match/names.ts';
import { LONGEST_DIE_NAME, tidyName } from '#shared/party/names.ts';
import type { Person } from '#shared/party/person.ts';
import { peopleNamed, shownName } from '#shared/party/roster.ts';
import { t } from '#shared/text/index.ts';
import { union } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { closePage, useApp } from '../../ui/app.ts';
import { Field, TextField } from '../../ui/fields.tsx';
import { accepted, ask, send, useParty } from '../../ui/host.ts';
import { Page } from '../../ui/Page.tsx';
import { YesButton } from '../../ui/YesButton.tsx';
import { Badge } from '../Badge.tsx';
import { OwnChoices } from '../care/OwnChoices.tsx';
import { Merged } from './Merged.tsx';
import { byName } from './Named.tsx';
import { PickPerson } from './PickPerson.tsx';
import { Question } from './Question.tsx';

/** In the order of the badges. */
const LOOKS = {
  colour: [t('Coral'), t('Amber'), t('Lime'), t('Turquoise'), t('Sky blue'), t('Lilac'), t('Pink'), t('Sand')],
  emblem: [
    t('Star'),
    t('Heart'),
    t('Bolt'),
    t('Moon'),
    t('Diamond'),
    t('Crown'),
    t('Droplet'),
    t('Cross'),
    t('Peak'),
    t('Ring'),
  ],
};

const edit = ({ id }: Person, change: Partial<Person>): void => send({ type: 'edit-person', person: id, change });

function Look({ person, part, label }: { person: Person; part: keyof typeof LOOKS; label: string }): ReactNode {
  return (
    <Field label={label}>
      {LOOKS[part].map((name, index) => (
        <button
          key={name}
          className="people-look"
          aria-label={name}
          aria-pressed={person[part] === index}
          onClick={() => edit(person, { [part]: index })}
        >
          <Badge person={{ ...person, [part]: index }} />
        </button>
      ))}
    </Field>
  );
}

/** Saved as they are typed. While the name is blank, the one that the page opened with stands. */
function Names({ person }: { person: Person }): ReactNode {
  const [former] = useState(person.name);
  const [name, setName] = useState(person.name);
  const [dieName, setDieName] = useState(person.dieName ?? '');
  function rename(typed: string): void {
    setName(typed);
    edit(person, { name: tidyName(typed) || former });
  }
  function christen(typed: string): void {
    setDieName(typed);
    edit(person, { dieName: tidyName(typed) || undefined });
  }
  return (
    <div className="row people-names">
      <TextField label={t('Name')} longest={LONGEST_NAME} value={name} onChange={rename} />
      <TextField label={t('Die name')} longest={LONGEST_DIE_NAME} value={dieName} onChange={christen} />
    </div>
  );
}

export function PersonPage({ id }: { id: string }): ReactNode {
  const party = useParty();
  const [asking, setAsking] = useState<'merge' | 'remove' | 'removing' | Person>();
  const person = party.people.find((each) => each.id === id);
  if (!person) return null;
  const name = shownName(party, person);
  const others = party.people.filter((each) => each !== person);
  const drop = (): void => setAsking(undefined);

  const merge = (into: Person): void => {
    send({ type: 'merge-people', from: id, into: into.id });
    closePage();
  };
  const remove = async (): Promise<void> => {
    setAsking('removing');
    if (!(await accepted(ask('erase', id)))) return drop();
    // Or the next match would bring them back.
    useApp.setState({ draft: undefined });
    closePage();
  };

  const footer = (
    <span className="buttons">
      <Merged person={person} />
      {others.length > 0 && <button onClick={() => setAsking('merge')}>{t('Merge into…')}</button>}
      <button onClick={() => setAsking('remove')}>{t('Remove')}</button>
    </span>
  );
  return (
    <Page
      title={name}
      beside={
        <span className="people-portrait">
          <Badge person={person} />
        </span>
      }
      footer={footer}
    >
      <div className="people-person">
        <Names person={person} />
        <Look person={person} part="colour" label={t('Colour')} />
        <Look person={person} part="emblem" label={t('Emblem')} />
      </div>
      <OwnChoices key={id} person={person} />
      {asking === 'merge' && (
        <PickPerson
          title={t('Who is {name} really?', { name })}
          among={union(peopleNamed(others, person.name), byName(others))}
          onPick={setAsking}
          onClose={drop}
        />
      )}
      {typeof asking === 'object' && (
        <Question
          title={t('Merge {name} into {other}?', { name, other: shownName(party, asking) })}
          footer={<YesButton onYes={() => merge(asking)}>{t('Merge')}</YesButton>}
          onClose={drop}
        >
          {t('Their matches then count as one person’s. You can undo it on that person’s page.')}
        </Question>
      )}
      {(asking === 'remove' || asking === 'removing') && (
        <Question
          title={t('Remove {name} for good?', { name })}
          footer={
            <YesButton busy={asking === 'removing'} onYes={() => void remove()}>
              {t('Remove')}
            </YesButton>
          }
          onClose={() => asking === 'remove' && drop()}
        >
          {t('Their matches stay, without their name. This cannot be undone.')}
        </Question>
      )}
    </Page>
  );
}
