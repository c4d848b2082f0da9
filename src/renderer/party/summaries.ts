import { tonightOf } from '#shared/party/party.ts';
import type { Summary } from '#shared/party/summary.ts';
import { useEffect, useState } from 'react';
import { ask, useHost, useParty } from '../ui/host.ts';

export const loadSummaries = async (night?: string): Promise<Summary[]> =>
  JSON.parse(await ask('summaries', night)) as Summary[];

/** Undefined while they load. They are fetched again when `version` changes, or without one after each result. */
export function useSummaries(span: 'tonight' | 'all' | 'none', version?: unknown): Summary[] | undefined {
  const night = useParty((party) => (span === 'tonight' ? tonightOf(party).id : undefined));
  const results = useHost((host) => version ?? host.results);
  const [loaded, setLoaded] = useState<{ night?: string; version: unknown; summaries: Summary[] }>();
  useEffect(() => {
    if (span === 'none') return undefined;
    let wanted = true;
    void loadSummaries(night).then((summaries) => wanted && setLoaded({ night, version, summaries }));
    return () => {
      wanted = false;
    };
  }, [span, night, version, results]);
  return loaded && loaded.night === night && loaded.version === version ? loaded.summaries : undefined;
}
