import { rallyTime, watched } from '#shared/games/beer-die/rally/pace.ts';
import type { Rally } from '#shared/games/beer-die/rally/types.ts';
import type { Touch } from '#shared/physics/toss/flight.ts';
import type { Beat, Call, Cue } from '../../match/beats.ts';
import { progress } from '../../match/playback.ts';
import { peopleIn } from '../../match/words.ts';
import { phoneOf } from '../../phones/holders.ts';
import type { Sound } from '../../sound/sounds.ts';
import type { BeerDieMatch, BeerDieView, Flying } from './match.ts';

const LOUDEST_SPEED = 7;
const LONGEST_GRACE = 1;

/** A replay starts this long before the first touch, runs at this share of life's speed, and then holds still. */
const REPLAY = { lead: 0.35, speed: 0.25, longest: 1.4, hold: 1.5 };

/** The touches that really happened: a leg's later ones were cut off by the next leg, or by a catch. */
const touchesOf = ({ legs, until }: Rally): Touch[] =>
  legs.flatMap(({ start, flight }, index) =>
    flight.touches
      .map((touch) => ({ ...touch, time: start + touch.time }))
      .filter(({ time }) => time <= (legs[index + 1]?.start ?? until)),
  );

function soundOf({ what }: Touch, { pitch }: Rally): Sound {
  if (what === 'table') return 'table';
  if (what === 'ground') return 'grass';
  if (what === 'into-cup' || what === 'tipped-cup') return 'splash';
  return pitch.cups === 'glass' ? 'post' : 'wall';
}

/** `place` says how far through the beat a time of the rally falls. */
function cues(rally: Rally, place: (time: number) => number): Cue[] {
  const knocks = touchesOf(rally).map((touch) => ({
    at: place(touch.time),
    sound: soundOf(touch, rally),
    loudness: Math.min(0.3 + touch.speed / LOUDEST_SPEED, 1),
  }));
  const slaps = rally.attempts.flatMap(({ time, result }): Cue[] =>
    result === 'missed' ? [] : [{ at: place(time), sound: 'slap' }],
  );
  return [...knocks, ...slaps].filter(({ at }) => at >= 0 && at <= 1);
}

function flight(view: BeerDieView, rally: Rally): Beat<Flying> {
  // A stored match comes whole, so nothing of its throw has been shown yet.
  const start = view.replay ? 0 : watched(rally, rally.from);
  const seconds = Math.max(watched(rally, rally.until) - start, 0.001);
  const players = rally.chances.at(-1)?.players ?? [];
  // The last frame holds until a press from the slowest phone would have arrived.
  const delays = players
    .map((player) => phoneOf(view.setup, player))
    .map((phone) => (view.live && phone?.connected ? phone.delayMs / 1000 : 0));
  const whole = seconds + Math.min(Math.max(0, ...delays), LONGEST_GRACE);
  return {
    seconds: whole,
    motion: {
      clock: (done, ago = 0) => rallyTime(rally, Math.max(start + Math.min(done * whole - ago, seconds), 0)),
      replay: false,
    },
    realTime: view.live && peopleIn(view.setup).some((player) => players.includes(player)),
    call: null,
    cues: cues(rally, (time) => (watched(rally, time) - start) / whole),
  };
}

export function replay(rally: Rally, call: Call | undefined): Beat<Flying>[] {
  const touches = touchesOf(rally);
  const start = Math.max((touches[0]?.time ?? rally.until) - REPLAY.lead, 0);
  const end = Math.min(
    rally.until,
    (touches.findLast(({ what }) => what !== 'table') ?? { time: rally.until }).time + REPLAY.lead,
  );
  const span = Math.max(end - start, 0.001);
  return [
    {
      seconds: Math.min(span, REPLAY.longest) / REPLAY.speed,
      motion: { clock: (done) => start + done * span, replay: true },
      call,
      reveals: true,
      cues: cues(rally, (time) => (time - start) / span),
    },
    { seconds: REPLAY.hold, motion: { clock: () => end, replay: true } },
  ];
}

const isSunk = ({ kind, legs, attempts }: Rally): boolean =>
  kind !== 'drop' && legs.at(-1)?.flight.end.on === 'cup' && attempts.at(-1)?.result !== 'caught';

export function beats(view: BeerDieView, call: Call | undefined): Beat<Flying>[] {
  const rally = view.show;
  if (!rally || !view.happened?.thrown) return [];
  if (view.live || !isSunk(rally)) return [flight(view, rally)];
  return [flight(view, rally), { seconds: 0.9, call, reveals: true }, ...replay(rally, call)];
}

/** The time in the rally that the screen is showing. */
export const timeShown = ({ beat, view }: BeerDieMatch, ago?: number): number =>
  beat?.motion?.clock(progress(), ago) ?? view.show?.until ?? 0;
