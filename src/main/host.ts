import { randomUUID } from 'node:crypto';
import { PartyHost } from '#shared/host/party-host.ts';
import type { Clock, Store } from '#shared/host/surroundings.ts';
import { bestLanguage, locale, type Wording } from '#shared/text/index.ts';
import { wordingOf } from '../texts/index.ts';
import type { Notify } from './notices.ts';
import type { Storage } from './storage/index.ts';

const clock: Clock = {
  now: () => Date.now(),
  after(ms, act) {
    const timer = setTimeout(act, ms);
    return () => clearTimeout(timer);
  },
};

export const storeOf = ({ guests, matches, index, ledger }: Storage): Store => ({
  ledger,
  get party() {
    return guests.party;
  },
  saveParty: (party) => guests.save(party),
  saveMatch: (match) => matches.save(match),
  discardMatch: (id) => matches.discard(id),
  loadMatch: (id) => matches.load(id),
  summariesOf: (night) => index.summaries(night),
});

/** The party's host, with this computer's clock, disk and language. */
export async function openHost(storage: Storage, notify: Notify, seed: string = randomUUID()): Promise<PartyHost> {
  const wording = (dry: boolean): Wording => wordingOf(bestLanguage([locale()]), dry);
  const host = await PartyHost.open({
    clock,
    luck: { seed, newId: randomUUID },
    store: storeOf(storage),
    wording,
    notify,
  });
  storage.matches.onRewrite((id) => host.reopen(id));
  return host;
}
