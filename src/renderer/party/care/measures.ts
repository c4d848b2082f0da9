import type { Player } from '#shared/engine/game.ts';
import type { MatchView } from '#shared/match/messages.ts';
import { botLevel } from '#shared/match/seats.ts';
import { glassesOf, measureOf } from '#shared/party/care.ts';
import { findPerson, type Person } from '#shared/party/party.ts';
import { penaltiesOf, type Penalty } from '#shared/party/penalties.ts';
import { personOf, tagsOf } from '#shared/party/tags.ts';
import { create } from 'zustand';
import { latestView } from '../../match/client.ts';
import { useMatch } from '../../match/store.ts';
import { loadSummaries, tonightOf, useParty } from '../store.ts';

/** One person's penalty, as they take it. */
export interface Measure extends Penalty {
  /** Undefined for someone who is not on the roster. */
  person?: Person;
  /** In their own glasses, and 0 if it is dry. */
  poured: number;
}

/** Tonight's glasses as poured, by seat, before and after the latest action of one view. */
interface Tab {
  id: string;
  step: number;
  before: number[];
  after: number[];
}

/** Kept only while somebody at the table has a limit. */
export const useTab = create<Tab | undefined>(() => undefined);

/** Whether people really take this match's penalties. */
export const isInEarnest = ({ practice, replay }: MatchView): boolean => !practice && !replay;

const personAt = ({ setup }: MatchView, player: Player): Person | undefined =>
  findPerson(useParty.getState(), personOf(setup.players[player]));

const owedFor = ({ setup, action, events, state }: MatchView): Penalty[] =>
  action ? penaltiesOf(setup.game, { action, events, state }) : [];

/** A call is worded before its view has been counted, and then starts from where the last one ended. */
function glassesBefore(view: MatchView, player: Player): number {
  const tab = useTab.getState();
  if (tab?.id !== view.id) return 0;
  return (view.happened && view.step > tab.step ? tab.after : tab.before)[player] ?? 0;
}

/** What the latest action costs the people at the table. Bots drink nothing. */
export function measuresOf(view: MatchView): Measure[] {
  const tonight = tonightOf(useParty.getState());
  // A match that is resumed pours no more than it was counted for.
  const night = { ...tonight, pour: Math.min(tonight.pour, tagsOf(view.setup.meta).pour ?? 1) };
  return owedFor(view)
    .filter(({ player }) => !botLevel(view.setup.players[player]))
    .map(({ player, glasses }) => {
      const person = personAt(view, player);
      const poured = measureOf(person ?? { drink: 'beer' }, night, glassesBefore(view, player), Math.abs(glasses));
      return { player, glasses, person, poured };
    });
}

/** Whether everyone whom the latest action penalises is dry. A pass changes nothing: the call stays as it is. */
export function isDryStep(view: MatchView): boolean {
  if (tonightOf(useParty.getState()).dry) return true;
  const measures = measuresOf({ ...view, action: view.action && { type: view.action.type } });
  return measures.length > 0 && measures.every(({ poured }) => poured === 0);
}

/** Counts from the stored matches, this one included, so that an undo, a pass or a correction carries through. */
async function count(view: MatchView): Promise<void> {
  const people = view.setup.players.map((_, player) => personAt(view, player));
  if (!people.some((person) => person?.limit !== undefined)) return;
  const summaries = await loadSummaries(tonightOf(useParty.getState()).id);
  if (useMatch.getState()?.view !== view) return;

  const owed = owedFor(view);
  const { pour = 1 } = tagsOf(view.setup.meta);
  const after = people.map((person) => (person ? glassesOf(person, summaries) : 0));
  const before = after.map(
    (glasses, seat) => glasses - pour * (owed.find(({ player }) => player === seat)?.glasses ?? 0),
  );
  const wasDry = isDryStep(view);
  useTab.setState({ id: view.id, step: view.step, before, after }, true);
  // After an undo or a resume the call was a guess. Showing such a view again plays nothing back.
  if (!view.happened && isDryStep(view) !== wasDry) latestView.setState({ ...view }, true);
}

function recount(): void {
  const view = useMatch.getState()?.view;
  if (view && isInEarnest(view)) count(view).catch(reportError);
}

useMatch.subscribe((shown, last) => shown?.view !== last?.view && recount());
useParty.subscribe(recount);
