import type { Player } from '#shared/engine/game.ts';
import type { MatchView } from '#shared/match/messages.ts';
import { usualSize } from '#shared/party/care.ts';
import type { Person } from '#shared/party/party.ts';
import { countOf } from '#shared/party/penalties.ts';
import { pick, seeded } from '#shared/random.ts';
import { t } from '#shared/text/index.ts';
import { create } from 'zustand';
import { pass } from '../../match/client.ts';
import { useMatch } from '../../match/store.ts';
import { nameOf } from '../../match/words.ts';
import { useParty } from '../store.ts';
import { isInEarnest, measuresOf, useTab, type Measure } from './measures.ts';
import { dares, serving } from './words.ts';

const SHOWN_MS = 12_000;
/** More people than this are a crowd, who share one dare and are listed by their penalty. */
export const FEW = 4;

export interface Line {
  player: Player;
  name: string;
  person?: Person;
  penalty: string;
}

/** The latest penalties that people took. They outlast their step, since bots play on, and can be passed on after. */
interface Due {
  id: string;
  step: number;
  lines: Line[];
  passed: Player[];
  onScreen: boolean;
}

export const useDue = create<Due | undefined>(() => undefined);

export const openLines = (due: Due | undefined): Line[] =>
  due?.lines.filter(({ player }) => !due.passed.includes(player)) ?? [];

export function passOn(player: Player): void {
  useDue.setState((due) => due && { ...due, passed: [...due.passed, player] }, true);
  pass(player);
}

function wordPenalty({ id, setup, state }: MatchView, measure: Measure, inCrowd: boolean): string {
  const { player, person, glasses, poured } = measure;
  if (poured > 0) return serving(poured * (person?.ml ?? usualSize(setup.game)), person?.drink);
  if (person?.dares === false) return t('{count} for the tally', { count: countOf(setup.game, state, glasses) });
  // The state names the action however it is reached, so an undo and a redo find the same dare.
  return pick(seeded(id, JSON.stringify(state), inCrowd ? 'all' : player), dares());
}

let timer: ReturnType<typeof setTimeout> | undefined;

function follow(): void {
  const shown = useMatch.getState();
  if (!shown || !isInEarnest(shown.view)) return useDue.setState(undefined, true);
  const { view } = shown;
  if (view.live || shown.state !== view.state) return;

  const measures = measuresOf(view);
  const owed = measures.filter(({ glasses }) => glasses > 0);
  const lines = owed.map((measure) => ({
    player: measure.player,
    name: nameOf(view.setup, measure.player),
    person: measure.person,
    penalty: wordPenalty(view, measure, owed.length > FEW),
  }));
  const { id, step } = view;
  const due = useDue.getState();
  if (due?.id === id && due.step === step) return useDue.setState({ ...due, lines }, true);
  if (lines.length > 0) {
    useDue.setState({ id, step, lines, passed: [], onScreen: true }, true);
    clearTimeout(timer);
    timer = setTimeout(() => useDue.setState((last) => last && { ...last, onScreen: false }, true), SHOWN_MS);
  } else if (!view.happened || measures.length > 0) {
    // Undone, or flicked back into the cup.
    useDue.setState(undefined, true);
  }
}

useMatch.subscribe(follow);
useTab.subscribe(follow);
useParty.subscribe(follow);
