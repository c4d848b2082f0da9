import { isRefusal } from '#shared/engine/rules.ts';
import { gameOf } from '#shared/games/index.ts';
import { nth } from '#shared/lists.ts';
import { correct, type Correction, type Misfit } from '#shared/match/correction.ts';
import { complete, fieldsOf, type Draft } from '#shared/match/forms.ts';
import type { Log } from '#shared/match/log.ts';
import { t } from '#shared/text/index.ts';
import { useState, type ReactNode } from 'react';
import { ChoiceField } from '../../ui/fields.tsx';
import { useWords } from '../../ui/host.ts';
import { Page } from '../../ui/Page.tsx';
import './entry.css';
import { FieldRows } from './FieldRows.tsx';
import { useSentence } from './use-sentence.ts';

export interface OpenedEntry {
  /** Of the entry to correct. Absent for a new one. */
  index?: number | 'last';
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
  const sentence = useSentence();
  return (
    <div className="misfits" role="group" aria-label={t('No longer fits')}>
      <b>
        {t('{count, plural, one {# later entry} other {# later entries}} would no longer fit:', {
          count: misfits.length,
        })}
      </b>
      {misfits.map(({ index, refused }) => (
        <p key={index}>
          {index + 1}. {sentence(gameOf(log.record), nth(log.lines, index))} <i>{refused}</i>
        </p>
      ))}
    </div>
  );
}

interface EntryFormProps extends OpenedEntry {
  log: Log;
  onSave: (correction: Correction, dropMisfits: boolean) => void;
}

/** Enters an action in full, or puts an earlier one right, and shows what would follow before anything changes. */
export function EntryForm({ index: opened, type, log, onSave }: EntryFormProps): ReactNode {
  const words = useWords();
  const sentence = useSentence();
  // Play may go on meanwhile: an entry stays the one that was opened, and a new one goes at the end.
  const [old] = useState(opened === 'last' ? log.lines.length - 1 : opened);
  const index = old ?? log.lines.length;
  const line = log.lines[index];
  const before = line?.before ?? log.now;
  const game = gameOf(before.setup);
  const allowed = game.rules.allowed(before.state);
  const forms = game.forms(before, words).filter((each) => allowed.includes(each.type));
  const [edit, setEdit] = useState<Edit>(line ? 'change' : 'insert');
  const [draft, setDraft] = useState<Draft>({ type: type ?? '', ...line?.entry.action });

  const form = edit === 'remove' ? undefined : (forms.find((each) => each.type === draft.type) ?? forms[0]);
  const action = form && complete(form, draft);
  const correction: Correction = { index, action, insert: edit === 'insert' };
  const result = correct(game.rules, log.record, correction);
  const misfits = isRefusal(result) ? [] : result.misfits;

  function save(): void {
    if (!isRefusal(result)) onSave(correction, misfits.length > 0);
  }

  const footer = (
    <>
      <p role="status" className={isRefusal(result) ? 'problem' : 'preview'}>
        {isRefusal(result) ? result.refused : action && sentence(game, { before, entry: nth(result.entries, index) })}
      </p>
      <button className="primary" aria-disabled={isRefusal(result)} onClick={save}>
        {misfits.length > 0 ? t('Save, and drop {count}', { count: misfits.length }) : t('Save')}
      </button>
    </>
  );
  return (
    <Page title={line ? t('Entry {number}', { number: index + 1 }) : (form?.label ?? '')} footer={footer}>
      {line && <ChoiceField label={t('Entry')} among={EDITS} value={edit} onChange={setEdit} />}
      {line && edit === 'insert' && (
        <ChoiceField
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
