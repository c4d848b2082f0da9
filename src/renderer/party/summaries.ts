import type { SummaryChanges } from '#shared/host/bridge.ts';
import { tonightOf } from '#shared/party/party.ts';
import { inOrder } from '#shared/party/standings.ts';
import { counts, type Summary } from '#shared/party/summary.ts';
import { useEffect, useState } from 'react';
import { ask, useHost, useParty } from '../ui/host.ts';

/** `history` is every match, and the others only those that count. */
export type Span = 'tonight' | 'all' | 'history' | { night: string };

/** The window's copy of every summary, which is kept up by what has changed. */
const copy = { version: 0, byId: new Map<string, Summary>(), history: [] as Summary[], all: [] as Summary[] };

async function catchUp(): Promise<typeof copy> {
  const { version, changed } = JSON.parse(await ask('summariesSince', copy.version)) as SummaryChanges;
  if (version <= copy.version) return copy;
  copy.version = version;
  if (changed.length === 0) return copy;
  for (const [id, summary] of changed) {
    if (summary && summary.status !== 'empty') copy.byId.set(id, summary);
    else copy.byId.delete(id);
  }
  const history = inOrder([...copy.byId.values()]);
  return Object.assign(copy, { history, all: history.filter(counts) });
}

/** Oldest first. */
export const loadSummaries = async (span: 'all' | 'history' = 'all'): Promise<Summary[]> => (await catchUp())[span];

/** Undefined while they load. They are fetched again when `version` changes, or without one after each result. */
export function useSummaries(span: Span | 'none', version?: unknown): Summary[] | undefined {
  const night = useParty((party) =>
    span === 'tonight' ? tonightOf(party).id : typeof span === 'object' ? span.night : undefined,
  );
  const whole = span === 'all' || span === 'history' ? span : undefined;
  const results = useHost((host) => version ?? host.results);
  const [loaded, setLoaded] = useState<{ of?: string; version: unknown; summaries: Summary[] }>();
  useEffect(() => {
    let wanted = true;
    const loading =
      night === undefined ? whole && loadSummaries(whole) : ask('summaries', night).then((all) => all.filter(counts));
    void loading?.then((summaries) => wanted && setLoaded({ of: night ?? whole, version, summaries }));
    return () => {
      wanted = false;
    };
  }, [whole, night, version, results]);
  return loaded && loaded.of === (night ?? whole) && loaded.version === version ? loaded.summaries : undefined;
}
