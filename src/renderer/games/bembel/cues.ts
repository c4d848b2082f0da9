import { hopsOf, type Motion } from '#shared/games/bembel/beats.ts';
import { inHouse } from '#shared/games/bembel/board.ts';
import type { BembelEvent, BembelState } from '#shared/games/bembel/types.ts';
import { range } from '#shared/lists.ts';
import type { Beat } from '#shared/match/beats.ts';
import type { MatchView } from '#shared/match/messages.ts';
import type { Trajectory } from '#shared/physics/trajectory.ts';
import { rollCues, type Cue } from '../../match/sounds.ts';

export function cues(beat: Beat<Motion>, view: MatchView<BembelState, BembelEvent, Trajectory[]>): Cue[] {
  const { motion } = beat;
  if (motion?.type === 'pour') return [{ at: 0.3, sound: 'pour' }];
  if (motion?.type !== 'hop') return rollCues(beat, view);
  const { move } = motion;
  const hops = range(hopsOf(move)).map((done): Cue => ({ at: (done + 0.95) / hopsOf(move), sound: 'hop' }));
  if (move.strikes) hops.push({ at: 0.97, sound: 'clank' });
  if (inHouse(move.to) && !inHouse(move.from)) hops.push({ at: 0.97, sound: 'home' });
  return hops;
}
