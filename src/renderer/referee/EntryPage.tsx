import { correct, type Correction, type Misfit } from '#shared/engine/correction.ts';
import { isRefusal } from '#shared/engine/game.ts';
import { GAMES } from '#shared/games/index.ts';
import { nth } from '#shared/lists.ts';
import type { MatchView } from '#shared/match/messages.ts';
import { t } from '#shared/text/index.ts';
import { useState, type ReactNode } from 'react';
import { closePages } from '../app-store.ts';
import { screensOf } from '../games/index.ts';
import { callOut, sendCorrection } from '../match/client.ts';
import { Choice } from '../ui/fields.tsx';
import { Page } from '../ui/Page.tsx';
import './entry.css';
import { FieldRows } from './FieldRows.tsx';
import { complete, fieldsOf, type Draft } from './forms.ts';
import { sentence, useLog, type Log } from './log.ts';

interface EntryProps {
  view: MatchView;
  /** Of the entry to correct, or the log's length for a new one. */
  index: number;
  /** The kind of a new entry. */
  type?: string;
}

type Edit = 'change' | 'remove' | 'insert';

const EDITS: [Edit, string][] = [
  ['change', t('Change it')],
  ['remove', t('Remove it')],
  ['insert', t('Add one before it')],
];

function Misfits({ log, misfits }: { log: Log; misfits: Misfit[] }): ReactNode {
  return (
    <div className="misfits" role="group" aria-label={t('No longer fits')}>
      <b>
        {t('{count, plural, one {# later entry} other {# later entries}} would no longer fit:', {
          count: misfits.length,
        })}
      </b>
      {misfits.map(({ index, refused }) => (
        <p key={index}>
          {index + 1}. {sentence(nth(log.lines, index))} <i>{refused}</i>
        </p>
      ))}
    </div>
  );
}

function EntryForm({ view, index, type, log }: EntryProps & { log: Log }): ReactNode {
  const line = log.lines[index];
  const before = line?.before ?? log.now;
  const { game } = before.setup;
  const prompts = GAMES[game].prompts(before.state);
  const forms = screensOf(game)
    .forms(before)
    .filter((each) => prompts.includes(each.type));
  const [edit, setEdit] = useState<Edit>(line ? 'change' : 'insert');
  const [draft, setDraft] = useState<Draft>({ type: type ?? '', ...line?.entry.action });

  const form = edit === 'remove' ? undefined : (forms.find((each) => each.type === draft.type) ?? forms[0]);
  const action = form && complete(form, draft);
  const correction: Correction = { index, action, insert: edit === 'insert' };
  const result = correct(log.record, correction);
  const misfits = isRefusal(result) ? [] : result.misfits;

  function save(): void {
    if (isRefusal(result)) return;
    if (line) sendCorrection(view, correction, misfits.length > 0);
    else if (action) callOut({ type: 'act', action });
    closePages();
  }

  const footer = (
    <>
      <p role="status" className={isRefusal(result) ? 'problem' : 'preview'}>
        {isRefusal(result) ? result.refused : action && sentence({ before, entry: nth(result.entries, index) })}
      </p>
      <button className="primary" aria-disabled={isRefusal(result)} onClick={save}>
        {misfits.length > 0 ? t('Save, and drop {count}', { count: misfits.length }) : t('Save')}
      </button>
    </>
  );
  return (
    <Page title={line ? t('Entry {number}', { number: index + 1 }) : (form?.label ?? '')} footer={footer}>
      {line && <Choice label={t('Entry')} among={EDITS} value={edit} onChange={setEdit} />}
      {line && edit === 'insert' && (
        <Choice
          label={t('Kind')}
          among={forms.map((each) => [each.type, each.label])}
          value={form?.type ?? ''}
          onChange={(next) => setDraft({ type: next })}
        />
      )}
      {form && action && <FieldRows fields={fieldsOf(form, action)} draft={action} onChange={setDraft} />}
      {misfits.length > 0 && <Misfits log={log} misfits={misfits} />}
    </Page>
  );
}

/** Enters an action in full, or puts an earlier one right, and shows what would follow before anything changes. */
export function EntryPage({ index, ...props }: Omit<EntryProps, 'index'> & { index: number | 'last' }): ReactNode {
  const log = useLog();
  return log && <EntryForm {...props} log={log} index={index === 'last' ? log.lines.length - 1 : index} />;
}
