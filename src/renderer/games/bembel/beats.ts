import { inHouse } from '#shared/games/bembel/board.ts';
import type { BembelEvent, BembelState, Move } from '#shared/games/bembel/types.ts';
import { range } from '#shared/lists.ts';
import type { MatchView } from '#shared/match/messages.ts';
import type { Trajectory } from '#shared/physics/trajectory.ts';
import { rollBeats, type Beat, type Cue } from '../../match/beats.ts';
import { call } from './calls.ts';
import type { Motion } from './scene/Tavern.tsx';

const HOP_SECONDS = 0.16;
const LEAP_SECONDS = 0.5;
const POUR_SECONDS = 2.4;

function hop(side: number, move: Move): Beat<Motion> {
  const hops = typeof move.from === 'number' ? move.to - move.from : 1;
  const cues = range(hops).map((done): Cue => ({ at: (done + 0.95) / hops, sound: 'hop' }));
  if (move.strikes) cues.push({ at: 0.97, sound: 'clank' });
  if (inHouse(move.to) && !inHouse(move.from)) cues.push({ at: 0.97, sound: 'home' });
  return {
    seconds: Math.max(hops * HOP_SECONDS, hops === 1 ? LEAP_SECONDS : 0),
    motion: { type: 'hop', side, move },
    cues,
  };
}

export function beats(view: MatchView<BembelState, BembelEvent, Trajectory[]>): Beat<Motion>[] {
  const moved = view.events.find((event) => event.type === 'moved');
  if (!moved) return rollBeats(view);
  const { side, move } = moved;
  if (!move.strikes) return [hop(side, move)];
  const pour: Beat<Motion> = {
    seconds: POUR_SECONDS,
    motion: { type: 'pour', victim: move.strikes, side, move },
    call: call(view),
    cues: [{ at: 0.3, sound: 'pour' }],
  };
  return [hop(side, move), pour];
}
