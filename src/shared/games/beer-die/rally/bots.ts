import type { Player } from '../../../engine/rules.ts';
import type { Level, LevelOf } from '../../../match/seats.ts';
import { between, pick, type Random } from '../../../random.ts';
import { membersOf, otherTeam, teamOf } from '../teams.ts';
import { aimAt, barOf, safePeak } from './aim.ts';
import { closeOf } from './grip.ts';
import { canReach, HAND_SPEED, isClosed, keepInReach, nearestTo, restingHand } from './hands.ts';
import { error, scatter } from './luck.ts';
import { watched, watchedAfter } from './pace.ts';
import type { Aim } from './plays.ts';
import { apart, cupOf, pitchOf, type BeerDieState } from './table.ts';
import type { Chance, Rally, Reach } from './types.ts';

/** Standard errors of a hand going for a die: in metres, and in watched seconds like the time that it takes to react. */
export interface Reflexes {
  reaction: number;
  place: number;
  timing: number;
}

/** `aim` and `arc` are standard errors in metres. */
const SKILLS: Record<Level, Reflexes & { aim: number; arc: number }> = {
  easy: { aim: 0.24, arc: 0.35, reaction: 0.42, place: 0.125, timing: 0.17 },
  medium: { aim: 0.13, arc: 0.15, reaction: 0.32, place: 0.092, timing: 0.12 },
  hard: { aim: 0.09, arc: 0.1, reaction: 0.22, place: 0.055, timing: 0.07 },
};

/** The share of throws that go for a cup. The rest go deep between the cups, for a point. */
const AT_A_CUP = 0.65;

/** How often a bot goes for a die that is its bot partner's. */
const POACHING = 0.06;

export function botAim(state: BeerDieState, by: Player, level: Level, random: Random): Aim {
  const near = teamOf(by);
  const cup = cupOf(near, pick(random, membersOf(otherTeam(near))));
  const spot = random() < AT_A_CUP ? cup : { x: cup.x * between(random, 0, 0.5), z: cup.z };
  const { aim, arc } = SKILLS[level];
  return aimAt(pitchOf(state, near), scatter(random, spot, aim), safePeak(barOf(state)) + error(random, arc));
}

/** Goes for the die as a person would: late to start, no faster than a hand moves, and a little off. */
export function reachFor(rally: Rally, chance: Chance, player: Player, reflexes: Reflexes, random: Random): Reach {
  const meant = watchedAfter(rally, chance.time, error(random, reflexes.timing));
  const time = Math.max(meant, chance.opens);
  const from = restingHand(rally, player);
  const to = scatter(random, chance.at, reflexes.place);
  const moving = Math.max(0, watched(rally, time) - watched(rally, chance.opens) - reflexes.reaction);
  const share = Math.min(1, (moving * HAND_SPEED) / apart(from, to));
  const hand = { x: from.x + share * (to.x - from.x), z: from.z + share * (to.z - from.z) };
  return { player, time, hand: keepInReach(rally.near, player, hand) };
}

/** What the bots will do about a chance, in order. A person's die is left to that person. */
export function plansFor(rally: Rally, chance: Chance, levelOf: LevelOf, random: Random): Reach[] {
  const owner = nearestTo(rally.near, chance);
  if (owner === undefined || !levelOf(owner)) return [];
  const close = closeOf(rally, chance);
  return chance.players
    .flatMap((player) => {
      const level = levelOf(player);
      const goes = player === owner || (canReach(rally.near, player, chance.at) && random() < POACHING);
      return level && goes ? [reachFor(rally, chance, player, SKILLS[level], random)] : [];
    })
    .filter(({ player, time }) => time <= close && !isClosed(rally, player, time))
    .toSorted((one, other) => one.time - other.time);
}
