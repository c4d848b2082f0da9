import { omit } from 'es-toolkit';
import type { Player } from '../engine/rules.ts';
import type { Call } from '../match/calls.ts';
import type { MatchView } from '../match/messages.ts';
import { nameOf } from '../match/names.ts';
import type { Aside } from '../match/prompt.ts';
import { personOf } from '../match/seats.ts';
import { scoresOf } from '../match/statistics.ts';
import type { NightTable, Party } from '../party/party.ts';
import { tagsOf } from '../party/tags.ts';
import type { QueueState, TournamentState } from './contests.ts';
import type { OpenPrompt } from './live-match.ts';
import type { PhoneView } from './phones/room.ts';
import type { Timing } from './playback.ts';
import type { Thumb } from './race.ts';
import type { Round } from './servings.ts';
import type { Table } from './tables.ts';

export type ChoiceView = Omit<Aside, 'take'>;

export interface PromptView extends Omit<OpenPrompt, 'choices'> {
  choices: ChoiceView[];
}

/** Where the playback of the match on screen has got to, and what the screen may do. */
export interface Presentation {
  /** Absent for a replay, a practice table or a demo. */
  table?: number;
  /** Whether the room may know the step's result, and whether the scene shows it. They differ only at a real table. */
  revealed: boolean;
  staged: boolean;
  /** A person may act. */
  ready: boolean;
  timing?: Timing;
  call?: Call;
  prompt?: PromptView;
  /** Set while `prompt` is the next question of a choice that this screen has begun. */
  begun?: 'turn' | 'aside';
  asides: PromptView;
  round?: Round;
  /** Set during a race: the thumbs that are up. */
  thumbs?: Thumb[];
}

export interface SideView {
  names: string[];
  score?: number;
  won: boolean;
  /** Which of `names` is to throw, or -1. */
  acting: number;
}

/** A table at a glance, as far as the room may know. */
export interface TableView extends NightTable {
  playing?: {
    game: string;
    real: boolean;
    over: boolean;
    sides: SideView[];
    call?: Call;
    /** The id of its queue or tournament. */
    contest?: string;
    /** Who is playing, by their ids on the roster. */
    people: string[];
  };
}

/** All that the host's role sees. */
export interface ScreenView {
  party: Party;
  /** Changes when a match begins, ends or has its result changed. */
  results: number;
  /** After a long gap, until somebody says whether this is a new night. */
  asksNewNight: boolean;
  queue?: QueueState;
  tournament?: TournamentState;
  tables: TableView[];
  phones: PhoneView[];
  /** Only while that person asks for it. */
  count?: { person: string; text: string };
  match?: MatchView;
  presentation?: Presentation;
}

export const viewOfPrompt = (prompt: OpenPrompt): PromptView => ({
  ...prompt,
  choices: prompt.choices.map((choice) => omit(choice, ['take'])),
});

export function viewOfTable({ live, ...table }: Table): TableView {
  if (!live) return omit(table, ['match']);
  const { setup, state, real = false } = live.position;
  const { rules, statistics } = live.game;
  const [turn, winners, scores] = [rules.turn(state), rules.outcome(state)?.winners, scoresOf(statistics, state)];
  // In a game with no score, everybody is listed together.
  const sideOf = (player: Player): number => (scores.length > 0 ? statistics.sideOf(state, player) : 0);
  const sides = [...Map.groupBy(rules.seated(state), sideOf)].map(([side, players]) => ({
    names: players.map((player) => nameOf(setup, player)),
    score: scores[side],
    won: players.some((player) => winners?.includes(player)),
    acting: players.indexOf(turn?.player ?? -1),
  }));
  const people = turn ? rules.seated(state).flatMap((player) => personOf(setup.players[player]) ?? []) : [];
  const contest = tagsOf(setup.meta).fixture?.of;
  return { ...table, playing: { game: setup.game, real, over: !turn, sides, call: live.call, contest, people } };
}

/** Whether the TV has a match to show that is not over. */
export const isBeingPlayed = ({ match, tables }: Pick<ScreenView, 'match' | 'tables'>): boolean =>
  match?.turn !== undefined || (tables.length > 1 && tables.some(({ playing }) => playing?.over === false));
