// The choices on screen that both games have.
import { clamp } from 'es-toolkit';
import type { Setup } from '../../engine/record.ts';
import type { Player } from '../../engine/rules.ts';
import type { Beat } from '../../match/beats.ts';
import { button, type Answer, type Choice, type Prompt } from '../../match/prompt.ts';
import { peopleIn } from '../../match/seats.ts';
import type { Wording } from '../../text/index.ts';
import { timeInBeat, type Stretch } from './beats.ts';
import { barOf, POWER_MARKS, startAim } from './rally/aim.ts';
import { aidedHand, glide } from './rally/hands.ts';
import type { Aim } from './rally/plays.ts';
import { pitchOf, type BeerDieState } from './rally/table.ts';
import type { Rally } from './rally/types.ts';
import { teamOf } from './teams.ts';

/** How far the aim moves for each radian by which a swipe leans. Straight up is the opposite cup. */
const ACROSS_PER_RADIAN = 1.4;
const CUP_ZONE = 0.04;

export const tossId = (by: Player, blitz = false): string => `${blitz ? 'blitz' : 'toss'}-${by}`;

export function tossChoice(state: BeerDieState, by: Player, { t }: Wording, blitz = false): Choice {
  const { far, cups, end } = POWER_MARKS;
  const zones = [
    { from: far, to: cups - CUP_ZONE, label: t('Table') },
    { from: cups - CUP_ZONE, to: cups + CUP_ZONE, label: t('Cups') },
    { from: end, to: 1, label: t('Long') },
  ];
  function aimOf({ heading, length }: NonNullable<Answer['swipe']>): Aim {
    const { across, arc } = startAim(pitchOf(state, teamOf(by)), by, barOf(state));
    return { across: clamp(across + heading * ACROSS_PER_RADIAN, -1, 1), arc, power: length };
  }
  return {
    id: tossId(by, blitz),
    label: blitz ? t('Blitz!') : t('Swipe to toss'),
    input: { kind: 'swipe', zones },
    take({ swipe, values }) {
      const aim = swipe ? aimOf(swipe) : values?.aim;
      return aim ? { type: 'toss', aim, by, ...(blitz && { blitz }) } : undefined;
    },
  };
}

export const spitPrompt = (owner: Player, { t }: Wording): Prompt => ({
  players: [owner],
  choices: [button('spit', t('Spit the die out'), { type: 'drop' })],
});

/** A reach for each person who may play the die. On a phone the hand goes to the die by itself. */
export function reachPrompt(setup: Setup, rally: Rally, { t }: Wording): Prompt | undefined {
  const chance = rally.chances.at(-1);
  if (!chance) return undefined;
  const label = { catch: t('Catch!'), kick: t('Kick!'), block: t('Block!') }[chance.kind];
  const players = peopleIn(setup).filter((player) => chance.players.includes(player));
  const choices = players.map((player): Choice => ({
    id: `reach-${player}-${rally.attempts.filter((attempt) => attempt.player === player).length}`,
    label,
    player,
    by: [player],
    input: { kind: 'reflex' },
    take({ values, shown }) {
      const reach = { type: 'reach', player, leg: rally.legs.length - 1 };
      if (values) return { ...values, ...reach };
      const time = shown ? timeInBeat(rally, shown.beat as Beat<Stretch>, shown.seconds) : -1;
      // A tap before the ring shows costs nothing.
      return time < chance.opens
        ? undefined
        : { ...reach, time, hand: glide(rally, player, aidedHand(rally, player), time) };
    },
  }));
  return { id: `chance-${chance.time}`, question: t('Tap as the ring closes on the TV'), players, choices };
}
