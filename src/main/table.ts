import { randomUUID } from 'node:crypto';
import { isRefusal, refuse, type Refusal } from '#shared/engine/game.ts';
import type { MatchRecord, Setup } from '#shared/engine/record.ts';
import { MatchHost } from '#shared/match/host.ts';
import type { Intent, MatchView } from '#shared/match/messages.ts';
import { Replay } from '#shared/match/replay.ts';
import { t } from '#shared/text/index.ts';
import type { Storage } from './storage/index.ts';

/** Sorts by day in a folder, and owes nothing to the seed, so that a repeated run saves over no match. */
const newId = (): string => `${new Date().toISOString().slice(0, 10)}-${randomUUID().slice(0, 8)}`;

const isKept = ({ practice, setup }: MatchView): boolean => !practice && setup.meta?.demo !== true;

/** The match that is open, if any. Every change is saved before it is shown. */
export class Table {
  readonly #matches: Storage['matches'];
  readonly #keepAwake: (awake: boolean) => void;
  readonly #seed: string;
  #started = 0;
  #host: MatchHost | Replay | undefined;

  constructor(matches: Storage['matches'], keepAwake: (awake: boolean) => void, seed: string = randomUUID()) {
    this.#matches = matches;
    this.#keepAwake = keepAwake;
    this.#seed = seed;
  }

  get record(): MatchRecord | undefined {
    return this.#host?.record;
  }

  get view(): MatchView | undefined {
    return this.#host?.view;
  }

  start(setup: Setup): MatchView | Refusal {
    const host = MatchHost.start(setup, { id: newId(), seed: `${this.#seed}/${this.#started}` });
    if (isRefusal(host)) return host;
    this.#started++;
    return this.#show(host);
  }

  resume(id: string): MatchView | Refusal {
    const host = this.#matches.load(id);
    return isRefusal(host) ? host : this.#show(host);
  }

  watch(id: string): MatchView | Refusal {
    const record = this.#matches.record(id);
    const replay = isRefusal(record) ? record : Replay.of(record);
    return isRefusal(replay) ? replay : this.#show(replay);
  }

  send(intent: Intent): MatchView | Refusal {
    if (!this.#host) return refuse(t('No match is open.'));
    const changed = this.#host.send(intent);
    if (isRefusal(changed)) return changed;
    const view = this.#show(this.#host);
    if (changed && this.#host instanceof MatchHost && isKept(view)) this.#matches.save(this.#host);
    return view;
  }

  leave(): void {
    this.#host = undefined;
    this.#keepAwake(false);
    this.#matches.flush();
  }

  #show(host: MatchHost | Replay): MatchView {
    this.#host = host;
    const { view } = host;
    this.#keepAwake(view.turn !== undefined);
    return view;
  }
}
