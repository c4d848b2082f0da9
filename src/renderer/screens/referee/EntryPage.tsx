import type { Correction } from '#shared/match/correction.ts';
import type { MatchView } from '#shared/match/messages.ts';
import type { ReactNode } from 'react';
import { EntryForm, type OpenedEntry } from '../../match/log/EntryForm.tsx';
import { closePages } from '../../ui/app.ts';
import { send } from '../../ui/host.ts';
import { useLog } from './use-log.ts';

/** The entry form, for the match on screen. */
export function EntryPage({ view, ...opened }: OpenedEntry & { view: MatchView }): ReactNode {
  const log = useLog(view);
  if (!log) return null;
  const save = (correction: Correction, dropMisfits: boolean): void => {
    const { index, action } = correction;
    if (index < log.lines.length) send({ type: 'correct', step: log.step, correction, dropMisfits });
    else if (action) send({ type: 'enter', action });
    closePages();
  };
  return <EntryForm {...opened} log={log} onSave={save} />;
}
