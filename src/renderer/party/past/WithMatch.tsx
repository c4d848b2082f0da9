import type { MatchRecord } from '#shared/engine/record.ts';
import { isRefusal, type Refusal } from '#shared/engine/rules.ts';
import { summarise } from '#shared/party/summarise.ts';
import type { Summary } from '#shared/party/summary.ts';
import { t } from '#shared/text/index.ts';
import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { ask, useHost } from '../../ui/host.ts';
import { Page } from '../../ui/Page.tsx';

export interface StoredMatch {
  record: MatchRecord;
  match: Summary;
}

async function load(id: string): Promise<StoredMatch | Refusal> {
  const record = await ask('storedRecord', id);
  if (isRefusal(record)) return record;
  const match = summarise(record);
  return isRefusal(match) ? match : { record, match: { ...match, id } };
}

/** Draws a page about a stored match, which follows each change to it. */
export function WithMatch({ id, page: Shown }: { id: string; page: ComponentType<StoredMatch> }): ReactNode {
  const results = useHost((host) => host.results);
  const [stored, setStored] = useState<StoredMatch | Refusal>();
  useEffect(() => void load(id).then(setStored), [id, results]);
  if (!stored) return null;
  if (!isRefusal(stored)) return <Shown {...stored} />;
  return (
    <Page compact title={t('History')}>
      <p role="alert">{stored.refused}</p>
    </Page>
  );
}
