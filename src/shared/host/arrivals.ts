import { openingState } from '../engine/referee.ts';
import { nth } from '../lists.ts';
import type { Correction } from '../match/correction.ts';
import type { Game, Position } from '../match/game.ts';
import type { MatchHost } from '../match/host.ts';
import type { MatchIntent } from '../match/messages.ts';
import { act, actionOf } from '../match/plays.ts';
import { isArrival, personOf, reseat, type Arrival } from '../match/seats.ts';
import { withRemoved } from '../party/erase.ts';
import { nameKey, tidyName } from '../party/names.ts';
import { findPerson, type Party } from '../party/party.ts';
import type { Person } from '../party/person.ts';
import { addPerson, editPerson, isStockName, meantBy, setPresence, shownName } from '../party/roster.ts';
import type { Evening } from './evening.ts';
import type { Venue } from './venue.ts';

/** The people who are playing. Once a match is over they are free. */
export function playersOf(party: Party, { rules }: Game, { setup, state }: Position): Person[] {
  const seated = rules.turn(state) ? rules.seated(state) : [];
  return seated.flatMap((player) => findPerson(party, personOf(setup.players[player])) ?? []);
}

export function arrivalIn(intent: MatchIntent): Arrival | undefined {
  const action = intent.type === 'play' ? actionOf(intent.play) : intent.type === 'correct' && intent.correction.action;
  return isArrival(action) ? action : undefined;
}

/** How a match stood before an entry. */
function positionBefore({ game, record, entries }: MatchHost, index: number): Position {
  const earlier = entries.slice(0, index).map(({ action }) => action);
  return {
    setup: { ...record, players: reseat(record.players, earlier) },
    state: entries[index - 1]?.state ?? openingState(game.rules, record),
  };
}

/** Whether the roster has somebody only because of this arrival, so that correcting it corrects them. */
function cameWith({ summaries }: Evening, match: MatchHost, arrival: Arrival, person: Person): boolean {
  const played = summaries.filter(({ parts }) => parts.some((part) => part.person === person.id));
  return arrival.meta?.newToRoster === true && played.length === 1 && played[0]?.id === match.id;
}

function enrol(
  { evening, luck }: Venue,
  match: MatchHost,
  arrival: Arrival,
  correction?: Correction,
): [Party, Arrival] {
  let { party } = evening;
  const replaced = correction && !correction.insert ? match.entries[correction.index]?.action : undefined;
  const person = isArrival(replaced) ? findPerson(party, personOf(replaced)) : undefined;
  if (isArrival(replaced) && person) {
    const same = { ...arrival, meta: replaced.meta };
    const meant = meantBy(party, arrival.name);
    if (nameKey(arrival.name) === nameKey(replaced.name) || meant.includes(person)) return [party, same];
    if (cameWith(evening, match, replaced, person)) {
      if (meant.length === 0) return [editPerson(party, person.id, { name: tidyName(arrival.name) }), same];
      party = withRemoved(party, [person.id]);
    }
  }
  // A name that is at the table already means a namesake.
  const playing = playersOf(party, match.game, positionBefore(match, correction?.index ?? match.entries.length));
  const known = meantBy(party, arrival.name).find((each) => !playing.includes(each));
  if (!known && isStockName(arrival.name)) return [party, arrival];
  const id = known?.id ?? luck.newId();
  party = known ? setPresence(party, id, 'here') : addPerson(party, id, arrival.name);
  const name = shownName(party, known ?? nth(party.people, party.people.length - 1));
  return [party, { ...arrival, name, meta: { person: id, ...(!known && { newToRoster: true }) } }];
}

/** Links a substitute or a newcomer to the roster. The party is as it will be if the match accepts the intent. */
export function withArrivalEnrolled(venue: Venue, match: MatchHost, intent: MatchIntent): [Party, MatchIntent] {
  const arrival = arrivalIn(intent);
  if (!arrival || personOf(arrival) !== undefined || !nameKey(arrival.name)) return [venue.evening.party, intent];
  const correction = intent.type === 'correct' ? intent.correction : undefined;
  const [party, action] = enrol(venue, match, arrival, correction);
  if (intent.type === 'correct')
    return [party, { ...intent, correction: { ...intent.correction, action: { ...action } } }];
  return [party, intent.type === 'play' ? { ...intent, play: act(action) } : intent];
}
