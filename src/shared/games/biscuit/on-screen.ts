import { range } from '../../lists.ts';
import type { Play } from '../../match/messages.ts';
import type { Moment, OnScreen } from '../../match/on-screen.ts';
import { trayDice } from '../../match/tray-dice.ts';
import type { Trajectory } from '../../physics/trajectory.ts';
import { pick, type Random } from '../../random.ts';
import { headcount, seated } from './circle.ts';
import { freshIdeas } from './ideas.ts';
import { biscuit } from './rules.ts';
import { reactionSeconds, slowest, type Thumb } from './thumbs.ts';
import { TRAY } from './tray.ts';
import type { BiscuitAction, BiscuitState } from './types.ts';

/** Biscuit has no end of its own, so bots who play alone stop after this many rolls. */
const BOTS_ROLLS = 100;

const act = (action: BiscuitAction): Play => ({ type: 'act', action });

/** With a person at the table, the race is run on their screen or in their room. */
function botsRace({ state, levelOf }: Moment<BiscuitState>, random: Random): Play | undefined {
  const thumbs = seated(state).flatMap((player): Thumb[] => {
    const level = levelOf(player);
    return level ? [{ player, seconds: reactionSeconds(level, random) }] : [];
  });
  return thumbs.length === state.circle.length ? act({ type: 'last', player: slowest(thumbs, random) }) : undefined;
}

export const biscuitOnScreen: OnScreen<BiscuitState, Trajectory[]> = {
  ...trayDice(TRAY, 2),

  automatic(moment, random) {
    const { state, levelOf, standingIn } = moment;
    const { phase, story } = state;
    if (phase.awaiting === 'last') return botsRace(moment, random);
    const player = biscuit.turn(state)?.player ?? null;
    if (player === null || !levelOf(player)) return undefined;

    const others = seated(state).filter((each) => each !== player);
    if (phase.awaiting === 'give')
      return act({ type: 'give', to: range(phase.drinks).map(() => pick(random, others)) });
    if (phase.awaiting === 'challenge') return act({ type: 'challenge', player: pick(random, others) });
    if (phase.awaiting === 'invent') return act({ type: 'invent', text: pick(random, freshIdeas(state)) });
    const done = !standingIn && story.rolls >= BOTS_ROLLS && range(headcount(state)).every((each) => levelOf(each));
    return done ? act({ type: 'end' }) : { type: 'roll' };
  },
};
