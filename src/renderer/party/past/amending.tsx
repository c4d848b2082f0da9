import { isRefusal } from '#shared/engine/rules.ts';
import { amended, upsets, type Amendment } from '#shared/party/amendments.ts';
import { summarise } from '#shared/party/summarise.ts';
import type { Summary } from '#shared/party/summary.ts';
import { t } from '#shared/text/index.ts';
import { useRef, useState, type ReactNode } from 'react';
import { accepted, ask, useParty, useWords } from '../../ui/host.ts';
import { YesButton } from '../../ui/YesButton.tsx';
import { resultOf, sidesOf } from '../board/sides.ts';
import { Question } from '../people/Question.tsx';
import { loadSummaries } from '../summaries.ts';
import './past.css';

const MOST_LISTED = 6;

export type Amend = (amendment: Amendment, onDone?: () => void) => void;

function Upsets({ matches }: { matches: Summary[] }): ReactNode {
  const party = useParty();
  const words = useWords();
  return (
    <>
      <p>
        {t(
          '{count, plural, one {# later match loses its place} other {# later matches lose their places}} in the bracket, which then asks for the right teams to play. The plunk board keeps every match.',
          { count: matches.length },
        )}
      </p>
      <ul className="past-upsets">
        {matches.slice(0, MOST_LISTED).map((match) => (
          <li key={match.id}>
            <span className="name">
              {sidesOf(match, party)
                .map(({ names }) => names)
                .join(' – ')}
            </span>{' '}
            <b>{resultOf(match, words)}</b>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Changes a stored match. Where that would upset a bracket it asks first, with a question that the page must show. */
export function useAmend({ id, fixture }: Summary): [amend: Amend, question: ReactNode] {
  const party = useParty();
  const [asking, setAsking] = useState<{ upset: Summary[]; go: () => Promise<void> }>();
  const busy = useRef(false);

  async function upsetBy(amendment: Amendment): Promise<Summary[]> {
    if (!fixture) return [];
    const record = await ask('storedRecord', id);
    const changed = isRefusal(record) ? record : amended(record, amendment, party);
    const after = isRefusal(changed) ? changed : summarise(changed);
    return isRefusal(after) ? [] : upsets(party, await loadSummaries('history'), after);
  }

  async function amend(amendment: Amendment, onDone?: () => void): Promise<void> {
    async function go(): Promise<void> {
      setAsking(undefined);
      if (await accepted(ask('send', { type: 'amend', match: id, amendment }))) onDone?.();
    }
    // A second press must not remove a second entry.
    if (busy.current) return;
    busy.current = true;
    try {
      const upset = await upsetBy(amendment);
      if (upset.length > 0) setAsking({ upset, go });
      else await go();
    } finally {
      busy.current = false;
    }
  }

  const question = asking && (
    <Question
      title={t('This upsets the bracket')}
      footer={<YesButton onYes={() => void asking.go()}>{t('Change it anyway')}</YesButton>}
      onClose={() => setAsking(undefined)}
    >
      <Upsets matches={asking.upset} />
    </Question>
  );
  return [(amendment, onDone) => void amend(amendment, onDone), question];
}
