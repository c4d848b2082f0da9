import { wordCount } from '#shared/party/care-words.ts';
import { glassesOf } from '#shared/party/care.ts';
import type { Person } from '#shared/party/person.ts';
import { ownWording, t } from '#shared/text/index.ts';
import { useState, type ReactNode } from 'react';
import { useTonight } from '../../ui/host.ts';
import { useSummaries } from '../summaries.ts';

function Count({ person }: { person: Person }): ReactNode {
  const night = useTonight();
  const summaries = useSummaries('tonight');
  return summaries && wordCount(person, night, glassesOf(person, summaries), ownWording());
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
