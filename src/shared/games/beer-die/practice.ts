import type { Setup } from '../../engine/record.ts';
import type { Call, Ruled } from '../../match/calls.ts';
import { TABLE } from '../../physics/toss/pitch.ts';
import { ownWording, type Wording } from '../../text/index.ts';
import { HIGHEST_TARGET } from './numbers.ts';
import { landingOf } from './rally/facts.ts';
import type { Rally } from './rally/types.ts';

/** One person plays both seats of a team, against a pair that throws dice worth catching. */
export function practice({ game, players, options }: Setup, { t } = ownWording()): Setup {
  const you = { name: t('You'), meta: { aid: players[0]?.meta?.aid } };
  const coach = { name: t('Coach'), meta: { bot: 'medium' } };
  return {
    game,
    players: [you, you, coach, coach],
    options: { ...options, target: HIGHEST_TARGET },
    meta: { practice: true },
  };
}

function tossTip(rally: Rally, { t }: Wording): string {
  const landing = landingOf(rally);
  if (rally.peak < rally.bar) return t('Raise the arc until it clears the glowing line.');
  if (!landing || Math.abs(landing.x) > TABLE.width / 2)
    return t('Aim nearer the middle, and let go in the Table zone.');
  if (landing.z > 0) return t('Hold a little longer.');
  if (landing.z < -TABLE.length / 2) return t('Let go a little sooner.');
  return t('A good toss. Land it on a cup to sink it.');
}

function catchTip({ attempts, chances }: Rally, { t }: Wording): string {
  const last = attempts.at(-1);
  const chance = chances.findLast((each) => each !== undefined);
  if (last?.result === 'caught') return t('Well held.');
  if (!chance) return t('There was nothing to catch.');
  if (!last) return t('Press when the ring closes.');
  const adrift = Math.hypot(last.hand.x - chance.at.x, last.hand.z - chance.at.z) > 0.2;
  return adrift
    ? t('Get your hand into the ring first.')
    : last.time < chance.time
      ? t('A little early.')
      : t('A little late.');
}

/** At the practice table nobody scores or drinks, so a call gives advice instead. */
export function coached(
  { practice: practising, animation, events }: Ruled<unknown, unknown, Rally>,
  call: Call | undefined,
  words: Wording,
): Call | undefined {
  const { t } = words;
  if (!practising || !call) return call;
  if (events.length === 0)
    return { title: t('Practice table'), detail: t('No score and no drinks. Leave from the menu.') };
  const tip =
    animation?.kind === 'toss'
      ? animation.near === 0
        ? tossTip(animation, words)
        : catchTip(animation, words)
      : undefined;
  return { title: call.title, detail: tip, rule: call.rule, faces: call.faces, seconds: 1.8 };
}
