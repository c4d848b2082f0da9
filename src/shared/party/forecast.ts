import type { Setup } from '../engine/record.ts';
import { openingState, rule, type Entry } from '../engine/referee.ts';
import { isRefusal, type AnyAction, type Player } from '../engine/rules.ts';
import { gameOf } from '../games/index.ts';
import { sum } from '../lists.ts';
import { automaticPlay } from '../match/bots.ts';
import type { Game, Hand, Position } from '../match/game.ts';
import { pacedShare, secondsOf } from '../match/pace.ts';
import { penaltiesOf } from '../match/penalties.ts';
import { actionOf, type Play } from '../match/plays.ts';
import { atRealTable, botLevel, levelsOf } from '../match/seats.ts';
import { advance, type Moment, type Progress } from '../match/simulation.ts';
import { seeded, type Random } from '../random.ts';

/** The average match of a set-up, or half an hour of a game that has no end. */
export interface Forecast {
  minutes: number;
  /** For each player, by the book. */
  glasses: number;
  /** The share of that which keeps to a real table's pace. */
  paced: number;
  endless: boolean;
}

const HALF_HOUR = 30;
/** Under some house rules a match could go on all night. */
const MOST_ACTIONS = 5000;

function progressOf({ simulation }: Game, moment: Moment, play: Play, random: Random): Progress {
  const action = actionOf(play) ?? simulation.withoutPhysics?.(random);
  const progress = action ? { animation: undefined, action } : advance(simulation, moment, play, random);
  if (!progress || isRefusal(progress)) throw new Error(`A bot's "${play.type}" did not fit`);
  return progress;
}

/** One match, with medium bots standing in for the people. */
export function* playOut(setup: Setup, random: Random): Generator<{ entry: Entry; player: Player }> {
  const game = gameOf(setup);
  const people = atRealTable(setup) ? game.pace.people : undefined;
  const players = setup.players.map((seat) => ({ ...seat, meta: { bot: botLevel(seat) ?? 'medium' } }));
  const moment: Moment & Position = {
    setup: { ...setup, players },
    state: openingState(game.rules, setup),
    levelOf: levelsOf(players),
  };
  for (let actions = 0; actions < MOST_ACTIONS;) {
    const play = automaticPlay(game, moment, moment.levelOf, random);
    if (!play) return;
    const { animation, action } = progressOf(game, moment, play, random);
    moment.live = action ? undefined : animation;
    if (!action) continue;
    const entry = rule(game.rules, moment.state, people?.instead(action as AnyAction, random) ?? action);
    if (isRefusal(entry)) throw new Error(entry.refused);
    yield { entry, player: game.rules.turn(moment.state)?.player ?? 0 };
    moment.state = entry.state;
    actions++;
  }
}

/** Simulates a set-up, and yields a better forecast after each match. A set-up that cannot start has none. */
export function* forecasts(setup: Setup): Generator<Forecast> {
  const game = gameOf(setup);
  if (isRefusal(openingState(game.rules, setup))) return;
  const { players } = setup;
  const { sample, endless = false } = game.pace;
  const handOf = (player: Player): Hand => (atRealTable(setup) ? 'real' : botLevel(players[player]) ? 'bot' : 'person');
  let [actions, seconds, realSeconds, glasses] = [0, 0, 0, 0];

  for (let matches = 1; actions < sample; matches++) {
    for (const { entry, player } of playOut(setup, seeded('forecast', matches))) {
      const penalties = penaltiesOf(game.penalties, entry);
      actions++;
      seconds += sum(Object.values(secondsOf(game, entry, player, handOf)));
      realSeconds += sum(Object.values(secondsOf(game, entry, player, () => 'real')));
      glasses += sum(penalties.map((penalty) => penalty.glasses));
    }
    const spans = endless ? seconds / 60 / HALF_HOUR : matches;
    const paced = atRealTable(setup) ? 1 : pacedShare(game, seconds, realSeconds);
    yield { minutes: seconds / 60 / spans, glasses: glasses / players.length / spans, paced, endless };
  }
}
