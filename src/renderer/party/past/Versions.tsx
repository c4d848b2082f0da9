import type { MatchRecord } from '#shared/engine/record.ts';
import { isRefusal } from '#shared/engine/rules.ts';
import { gameOf } from '#shared/games/index.ts';
import { logOf } from '#shared/match/log.ts';
import { disputedIn } from '#shared/party/revisions.ts';
import { summarise } from '#shared/party/summarise.ts';
import { t } from '#shared/text/index.ts';
import { isEqual, omit } from 'es-toolkit';
import { useMemo, useState, type ReactNode } from 'react';
import { useParty, useWords } from '../../ui/host.ts';
import { usePaged } from '../../ui/paging.tsx';
import { YesButton } from '../../ui/YesButton.tsx';
import { when, whole } from '../board/format.ts';
import { marksOf, resultOf, sidesOf } from '../board/sides.ts';
import { Question } from '../people/Question.tsx';
import type { Amend } from './amending.tsx';
import './past.css';
import type { StoredMatch } from './WithMatch.tsx';
import { useSentence } from '../../match/log/use-sentence.ts';

const MOST_ENTRIES = 3;

/** How many entries the two have in common from the start. */
function agreed(one: MatchRecord, other: MatchRecord): number {
  const facts = ({ actions }: MatchRecord, index: number): unknown =>
    omit(Object(actions[index]) as { meta?: unknown }, ['meta']);
  const first = one.actions.findIndex((_, index) => !isEqual(facts(one, index), facts(other, index)));
  return first < 0 ? one.actions.length : first;
}

interface VersionProps {
  title: string;
  record: MatchRecord;
  /** The entry at which the versions part. */
  from: number;
  children: ReactNode;
}

function Version({ title, record, from, children }: VersionProps): ReactNode {
  const party = useParty();
  const words = useWords();
  const sentence = useSentence();
  const [match, { lines }] = useMemo(() => [summarise(record), logOf(gameOf(record), record)] as const, [record]);
  if (isRefusal(match)) return null;
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <p className="faint">
        {[when(match.startedAt), resultOf(match, words), ...marksOf({ status: match.status })].join(' · ')}
      </p>
      <ul className="past-sides">
        {sidesOf(match, party).map(({ side, names, won }) => (
          <li key={side} className={won ? 'history-won' : undefined}>
            <span className="name">
              {won && '★ '}
              {names}
            </span>{' '}
            {match.scores.length > 0 && <b>{whole(match.scores[side])}</b>}
          </li>
        ))}
      </ul>
      <ol className="past-entries">
        {lines.slice(from, from + MOST_ENTRIES).map((line, offset) => (
          <li key={offset}>
            <b>{from + offset + 1}</b> {sentence(gameOf(record), line)}
          </li>
        ))}
      </ol>
      <span className="buttons">{children}</span>
    </section>
  );
}

/** The version of a match that counts, beside one that another laptop made of it. */
export function Versions({ record, amend }: Pick<StoredMatch, 'record'> & { amend: Amend }): ReactNode {
  const rivals = useMemo(() => disputedIn(record), [record]);
  const {
    shown: [rival],
    pager,
  } = usePaged(rivals, 1);
  const [keeping, setKeeping] = useState(false);
  if (!rival) return null;
  const from = agreed(record, rival);
  return (
    <>
      <p>{t('This match was changed in different ways on two laptops. Plunk goes by the one on the left.')}</p>
      <div className="past-versions">
        <Version title={t('This version')} record={record} from={from}>
          <button onClick={() => setKeeping(true)}>{t('Keep this one')}</button>
        </Version>
        <Version title={t('The other version')} record={rival} from={from}>
          <button onClick={() => amend({ type: 'switch', rival: rivals.indexOf(rival) })}>{t('Switch')}</button>
          {pager}
        </Version>
      </div>
      {keeping && (
        <Question
          title={t('Keep only this version?')}
          footer={
            <YesButton onYes={() => amend({ type: 'settle' }, () => setKeeping(false))}>{t('Keep this one')}</YesButton>
          }
          onClose={() => setKeeping(false)}
        >
          {t('Any other is dropped, here and on each laptop that imports from this one.')}
        </Question>
      )}
    </>
  );
}
