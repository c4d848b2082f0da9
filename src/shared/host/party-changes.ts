import { sortBy, union, uniq, without } from 'es-toolkit';
import { check } from '../engine/check.ts';
import { isRefusal, refuse, type Refusal } from '../engine/rules.ts';
import { range } from '../lists.ts';
import { withOlder, type Team } from '../party/contest.ts';
import { tidyName } from '../party/names.ts';
import { withTonight } from '../party/nights.ts';
import { changeTonight, findPerson, MOST_TABLES, tablesOf, type Night, type Party } from '../party/party.ts';
import { personSchema } from '../party/person.ts';
import { leaveQueue, type Queue } from '../party/queue.ts';
import { addPerson, editPerson, mergePeople, setPresence, unmerge } from '../party/roster.ts';
import { tournamentSchema } from '../party/tournament.ts';
import { membersOf } from '../party/up-next.ts';
import { t } from '../text/index.ts';
import { queueState, withJoined, type QueueState } from './contests.ts';
import type { PartyIntent } from './intents.ts';
import { isInPlay, type Table, type Tables } from './tables.ts';
import type { Venue } from './venue.ts';

function merged(party: Party, tables: Tables, { from, into }: { from: string; into: string }): Party | Refusal {
  const [one, other] = [findPerson(party, from), findPerson(party, into)];
  if (!one || !other) return party;
  const sitters = tables.sitters();
  const places = uniq([one, other].flatMap((person) => sitters.get(person.id)?.number ?? []));
  return places.length > 1
    ? refuse(t('They are playing at two tables. Merge them afterwards.'))
    : mergePeople(party, one, other);
}

function withTableAdded(party: Party): Party | Refusal {
  const tables = tablesOf(party);
  const number = range(MOST_TABLES)
    .map((each) => each + 1)
    .find((each) => tables.every((table) => table.number !== each));
  if (!number) return refuse(t('A night has at most {most} tables.', { most: MOST_TABLES }));
  return changeTonight(party, { tables: sortBy([...tables, { number }], ['number']) });
}

function withTableRemoved(party: Party, table: Table | undefined): Party | Refusal {
  if (table && isInPlay(table)) return refuse(t('That table is in use.'));
  const tables = tablesOf(party).filter(({ number }) => number !== table?.number);
  return tables.length > 0 ? changeTonight(party, { tables }) : party;
}

const teamsFrom = (teams: string[][]): Team[] => teams.map((people, index) => ({ id: `team-${index + 1}`, people }));

/** The party once an intent has been carried out. One that no longer applies changes nothing. */
export function changedParty({ evening, luck }: Venue, tables: Tables, intent: PartyIntent): Party | Refusal {
  const { party, tonight } = evening;
  const withQueue = (change: (state: QueueState) => Queue): Party => {
    const state = queueState(evening, tables);
    return state ? changeTonight(party, { queue: change(state) }) : party;
  };
  switch (intent.type) {
    case 'add-people':
      return intent.names.reduce((now, name) => (tidyName(name) ? addPerson(now, luck.newId(), name) : now), party);
    case 'edit-person': {
      const person = findPerson(party, intent.person);
      const edited = person && check(personSchema, { ...person, ...intent.change }, () => t('the person'));
      return !edited || isRefusal(edited) ? (edited ?? party) : editPerson(party, edited.id, intent.change);
    }
    case 'set-presence':
      return membersOf(party, intent.people).reduce((now, { id }) => setPresence(now, id, intent.presence), party);
    case 'merge-people':
      return merged(party, tables, intent);
    case 'unmerge':
      return unmerge(party, intent.person);
    case 'edit-night': {
      const edited = (night: Night): Night => ({
        ...night,
        name: tidyName(intent.name ?? night.name ?? '') || undefined,
        startedAt: intent.startedAt ?? night.startedAt,
      });
      const nights = party.nights.map((night) => (night.id === intent.night ? edited(night) : night));
      return { ...party, since: evening.since, nights: withTonight(nights, tonight.id) };
    }
    case 'set-dry':
      return changeTonight(party, { dry: intent.dry });
    case 'set-pour':
      return changeTonight(party, { pour: intent.pour, byTheBook: intent.byTheBook });
    case 'begin-queue': {
      const teams = teamsFrom(intent.teams).map((team) => ({ ...team, joined: 0 }));
      return changeTonight(party, { queue: tonight.queue ?? { ...intent.terms, id: luck.newId(), teams } });
    }
    case 'join-queue': {
      const state = queueState(evening, tables);
      return state ? withJoined(party, state, intent.people) : party;
    }
    case 'leave-queue':
      return withQueue(({ queue, line }) => leaveQueue(queue, line, intent.team));
    case 'set-older':
      return withQueue(({ queue }) => ({ ...queue, ages: withOlder(queue.ages, intent.older, intent.younger) }));
    case 'end-queue':
      return changeTonight(party, { queue: undefined });
    case 'begin-tournament': {
      const wanted = { ...intent.terms, id: luck.newId(), format: intent.format, teams: teamsFrom(intent.teams) };
      const tournament = tonight.tournament ?? check(tournamentSchema, wanted, () => t('the tournament'));
      return isRefusal(tournament) ? tournament : changeTonight(party, { tournament });
    }
    case 'withdraw': {
      const { tournament } = tonight;
      if (!tournament) return party;
      const withdrawn = intent.withdrawn
        ? union(tournament.withdrawn, [intent.team])
        : without(tournament.withdrawn, intent.team);
      return changeTonight(party, { tournament: { ...tournament, withdrawn } });
    }
    case 'end-tournament':
      return changeTonight(party, { tournament: undefined });
    case 'add-table':
      return withTableAdded(party);
    case 'name-table': {
      const name = tidyName(intent.name) || undefined;
      return changeTonight(party, {
        tables: tablesOf(party).map((table) => (table.number === intent.table ? { ...table, name } : table)),
      });
    }
    case 'remove-table':
      return withTableRemoved(party, tables.at(intent.table));
  }
}
