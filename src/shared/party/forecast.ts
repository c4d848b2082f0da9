import { FACES, isRefusal, type Player } from '../engine/game.ts';
import type { Setup } from '../engine/record.ts';
import { openingState, rule, type Entry } from '../engine/referee.ts';
import { GAMES } from '../games/index.ts';
import type { GameId } from '../games/ids.ts';
import { ON_SCREEN } from '../games/on-screen.ts';
import { range, sum } from '../lists.ts';
import type { Play } from '../match/messages.ts';
import type { Moment, Progress } from '../match/on-screen.ts';
import { atRealTable, botLevel } from '../match/seats.ts';
import { pick, seeded, type Random } from '../random.ts';
import { penaltiesOf } from './penalties.ts';

/** The average match of a set-up, or half an hour of a game that has no end. */
export interface Outlook {
  minutes: number;
  /** For each player, by the book. */
  glasses: number;
  endless: boolean;
}

/** Who makes a step, and where. */
type Hand = 'bot' | 'person' | 'real';

interface Model {
  /** Dice that are only rolled are fair, and need no physics. */
  dice?: number;
  /** The estimated seconds of a throw, with its call. */
  seconds: Record<Hand, number>;
  /** Matches are played until there have been this many actions. */
  sample: number;
  endless?: true;
}

const MODELS: Record<GameId, Model> = {
  bembel: { dice: 1, seconds: { bot: 2, person: 3, real: 4 }, sample: 10_000 },
  'beer-die-seated': { seconds: { bot: 6, person: 9, real: 15 }, sample: 250 },
  'beer-die-standing': { seconds: { bot: 7, person: 10, real: 18 }, sample: 250 },
  biscuit: { dice: 2, seconds: { bot: 4, person: 6, real: 8 }, sample: 5000, endless: true },
};

const CHOICE_SECONDS: Record<Hand, number> = { bot: 1.5, person: 3, real: 4 };
/** The table waits while somebody drinks. */
const PENALTY_SECONDS: Record<Hand, number> = { bot: 2, person: 5, real: 10 };
const HALF_HOUR = 30;
/** Under some house rules a match could go on all night. */
const MOST_ACTIONS = 5000;

function advance(game: GameId, moment: Moment, play: Play, random: Random): Progress {
  if (play.type === 'act') return { show: undefined, action: play.action };
  const { dice } = MODELS[game];
  if (dice) return { show: undefined, action: { type: 'roll', dice: range(dice).map(() => pick(random, FACES)) } };
  const progress = ON_SCREEN[game].advance(moment, play, random);
  if (!progress || isRefusal(progress)) throw new Error(`A bot's "${play.type}" did not fit in ${game}`);
  return progress;
}

/** One match, with medium bots standing in for the people. */
function* playOut(setup: Setup, random: Random): Generator<{ entry: Entry; player: Player }> {
  const { game, players } = setup;
  const moment: Moment = { state: openingState(setup), levelOf: (player) => botLevel(players[player]) ?? 'medium' };
  for (let actions = 0; actions < MOST_ACTIONS;) {
    const play = GAMES[game].turn(moment.state) && ON_SCREEN[game].automatic(moment, random);
    if (!play) return;
    const { show, action } = advance(game, moment, play, random);
    moment.live = action ? undefined : show;
    if (!action) continue;
    const entry = rule(GAMES[game], moment.state, action);
    if (isRefusal(entry)) throw new Error(entry.refused);
    yield { entry, player: GAMES[game].turn(moment.state)?.player ?? 0 };
    moment.state = entry.state;
    actions++;
  }
}

/** Simulates a set-up, and yields a better outlook after each match. A set-up that cannot start has none. */
export function* outlooks(setup: Setup): Generator<Outlook> {
  if (isRefusal(openingState(setup))) return;
  const { game, players } = setup;
  const { sample, endless = false, seconds: throwSeconds } = MODELS[game];
  const handOf = (player: Player): Hand => (atRealTable(setup) ? 'real' : botLevel(players[player]) ? 'bot' : 'person');
  let [actions, seconds, glasses] = [0, 0, 0];

  for (let matches = 1; actions < sample; matches++) {
    for (const { entry, player } of playOut(setup, seeded('forecast', matches))) {
      const penalties = penaltiesOf(game, entry);
      actions++;
      seconds += (ON_SCREEN[game].thrown.includes(entry.action.type) ? throwSeconds : CHOICE_SECONDS)[handOf(player)];
      seconds += Math.max(0, ...penalties.map((penalty) => PENALTY_SECONDS[handOf(penalty.player)]));
      glasses += sum(penalties.map((penalty) => penalty.glasses));
    }
    const spans = endless ? seconds / 60 / HALF_HOUR : matches;
    yield { minutes: seconds / 60 / spans, glasses: glasses / players.length / spans, endless };
  }
}
