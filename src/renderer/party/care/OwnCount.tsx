import { drunkOf, glassesOf } from '@shared/party/care';
import type { Night, Person } from '@shared/party/party';
import { t } from '@shared/text';
import { useState, type ReactNode } from 'react';
import { useSummaries, useTonight } from '../store';
import { serving } from './words';

export function wordCount(person: Person, night: Night, glasses: number): string {
  const drunk = drunkOf(person, glasses);
  if (drunk === 0 && (night.dry || person.drink === 'none')) return t('Your penalties are dry tonight.');
  if (drunk === 0) return t('Nothing so far tonight.');
  const values = { serving: serving(drunk * person.ml, person.drink), glasses: Math.ceil(drunk * 10 - 1e-6) / 10 };
  return drunk === person.limit
    ? t('{serving}: your limit, so penalties are dry now.', values)
    : t('{serving} tonight, or {glasses, plural, one {# glass} other {# glasses}}.', values);
}

function Count({ person }: { person: Person }): ReactNode {
  const night = useTonight();
  const summaries = useSummaries('tonight');
  return summaries && wordCount(person, night, glassesOf(person, summaries));
}

/** For one person's own eyes: it shows on a press, and hides again as the focus moves on. */
export function OwnCount({ person }: { person: Person }): ReactNode {
  const [shownTo, show] = useState<string>();
  const shown = shownTo === person.id;
  return (
    <div className="care-count">
      <button aria-expanded={shown} onClick={() => show(shown ? undefined : person.id)} onBlur={() => show(undefined)}>
        {t('My count')}
      </button>
      <output>{shown && <Count person={person} />}</output>
    </div>
  );
}
