import { nightSchema, partySchema, type Night, type Party } from '#shared/party/party.ts';
import type { Summary } from '#shared/party/summary.ts';
import { useEffect, useState } from 'react';
import { create } from 'zustand';
import { speakDry } from '../language.ts';

/** A night that began longer ago than this is over, and the next launch starts another. */
const LONGEST_NIGHT_MS = 16 * 60 * 60 * 1000;

/** Always holds a night. It is saved only once something about it has changed. */
export const useParty = create<Party>(() => partySchema.parse({}));

const newNight = (): Night => nightSchema.parse({ id: crypto.randomUUID(), startedAt: Date.now() });

export function tonightOf({ nights }: Party): Night {
  const tonight = nights.at(-1);
  if (!tonight) throw new Error('The party has not been loaded');
  return tonight;
}

export const useTonight = (): Night => useParty(tonightOf);

useParty.subscribe((party) => speakDry(tonightOf(party).dry));

export const isRecent = ({ startedAt }: Night): boolean => Date.now() - startedAt < LONGEST_NIGHT_MS;

/** Takes a party as the main process has stored it. */
export function adoptParty(party: Party): void {
  const last = party.nights.at(-1);
  const current = useParty.getState().nights.at(-1);
  const goesOn = last && (current ? last.id === current.id : isRecent(last));
  const tonight = goesOn ? last : (current ?? newNight());
  useParty.setState({ ...party, nights: [...party.nights.filter(({ id }) => id !== tonight.id), tonight] }, true);
}

export const loadParty = async (): Promise<void> => adoptParty(await window.plunk.party());

export function changeParty(change: (party: Party) => Party): void {
  useParty.setState(change, true);
  void window.plunk.saveParty(useParty.getState());
}

export const changeTonight = (change: (night: Night) => Night): void =>
  changeParty((party) => ({ ...party, nights: party.nights.with(-1, change(tonightOf(party))) }));

export const startNewNight = (): void => changeParty((party) => ({ ...party, nights: [...party.nights, newNight()] }));

export const loadSummaries = async (night?: string): Promise<Summary[]> =>
  JSON.parse(await window.plunk.summaries(night)) as Summary[];

/** Undefined while they load. They are fetched again whenever `version` changes. */
export function useSummaries(span: 'tonight' | 'all' | 'none', version?: unknown): Summary[] | undefined {
  const night = useParty((party) => (span === 'tonight' ? tonightOf(party).id : undefined));
  const [loaded, setLoaded] = useState<{ night?: string; version: unknown; summaries: Summary[] }>();
  useEffect(() => {
    if (span === 'none') return undefined;
    let wanted = true;
    void loadSummaries(night).then((summaries) => wanted && setLoaded({ night, version, summaries }));
    return () => {
      wanted = false;
    };
  }, [span, night, version]);
  return loaded && loaded.night === night && loaded.version === version ? loaded.summaries : undefined;
}
