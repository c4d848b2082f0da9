import { clamp } from 'es-toolkit';
import type { Beat } from '../../match/beats.ts';
import type { Call } from '../../match/calls.ts';
import type { MatchView } from '../../match/messages.ts';
import { peopleIn } from '../../match/seats.ts';
import type { Touch } from '../../physics/toss/flight.ts';
import { rallyTime, watched } from './rally/pace.ts';
import type { BeerDieState } from './rally/table.ts';
import type { Rally } from './rally/types.ts';
import type { SeatedEvent } from './seated/types.ts';
import type { StandingEvent } from './standing/types.ts';

export type BeerDieEvent = SeatedEvent | StandingEvent;
export type BeerDieView<State = BeerDieState, Event = BeerDieEvent> = MatchView<State, Event, Rally>;

/** A part of a rally to show: live, starting `from` so many watched seconds, or replayed between two rally times. */
export type Stretch = { type: 'flight'; from: number } | { type: 'replay'; from: number; to: number };

/** A replay starts this long before the first touch, runs at this share of life's speed, and then holds still. */
const REPLAY = { lead: 0.35, speed: 0.25, longest: 1.4, hold: 1.5 };

/** The touches that really happened: a leg's later ones were cut off by the next leg, or by a catch. */
export const touchesOf = ({ legs, until }: Rally): Touch[] =>
  legs.flatMap(({ start, flight }, index) =>
    flight.touches
      .map((touch) => ({ ...touch, time: start + touch.time }))
      .filter(({ time }) => time <= (legs[index + 1]?.start ?? until)),
  );

function flight({ replay: stored, live, setup }: BeerDieView, rally: Rally): Beat<Stretch> {
  // A stored match comes whole, so nothing of its throw has been shown yet.
  const from = stored ? 0 : watched(rally, rally.from);
  const players = rally.chances.at(-1)?.players ?? [];
  return {
    seconds: Math.max(watched(rally, rally.until) - from, 0.001),
    motion: { type: 'flight', from },
    realTime: live && peopleIn(setup).some((player) => players.includes(player)),
    call: null,
  };
}

function slowReplay(rally: Rally, call: Call | undefined): Beat<Stretch>[] {
  const touches = touchesOf(rally);
  const from = Math.max((touches[0]?.time ?? rally.until) - REPLAY.lead, 0);
  const to = Math.min(
    rally.until,
    (touches.findLast(({ what }) => what !== 'table')?.time ?? rally.until) + REPLAY.lead,
  );
  const seconds = clamp(to - from, 0.001, REPLAY.longest) / REPLAY.speed;
  return [
    { seconds, motion: { type: 'replay', from, to }, call, reveals: true },
    { seconds: REPLAY.hold, motion: { type: 'replay', from: to, to } },
  ];
}

const isSunk = ({ kind, legs, attempts }: Rally): boolean =>
  kind !== 'drop' && legs.at(-1)?.flight.end.on === 'cup' && attempts.at(-1)?.result !== 'caught';

export function beats(view: BeerDieView, call: Call | undefined): Beat<Stretch>[] {
  const rally = view.animation;
  if (!rally || !view.happened?.thrown) return [];
  if (view.live || !isSunk(rally)) return [flight(view, rally)];
  return [flight(view, rally), { seconds: 0.9, call, reveals: true }, ...slowReplay(rally, call)];
}

export const encore = ({ animation }: BeerDieView, call: Call | undefined): Beat<Stretch>[] =>
  animation ? slowReplay(animation, call).map((beat) => ({ ...beat, asked: true })) : [];

/** The time in the rally that is on screen so many seconds into a beat. */
export function timeInBeat(rally: Rally, { motion, seconds: whole }: Beat<Stretch>, seconds: number): number {
  const gone = Math.min(seconds, whole);
  if (!motion) return rally.until;
  if (motion.type === 'flight') return rallyTime(rally, Math.max(motion.from + gone, 0));
  return motion.from + ((motion.to - motion.from) * gone) / whole;
}
