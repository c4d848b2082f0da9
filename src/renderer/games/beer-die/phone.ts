import type { Player } from '#shared/engine/game.ts';
import { barOf, POWER_MARKS, startAim } from '#shared/games/beer-die/rally/aim.ts';
import { pitchOf } from '#shared/games/beer-die/rally/table.ts';
import type { Chance } from '#shared/games/beer-die/rally/types.ts';
import { teamOf } from '#shared/games/beer-die/teams.ts';
import { t } from '#shared/text/index.ts';
import { clamp } from 'es-toolkit';
import { interject, play } from '../../match/client.ts';
import { answers, isUp, refreshPanels, stepId, type Offer } from '../../phones/offers.ts';
import { FORFEIT, GUESSES } from './answers.ts';
import { timeShown } from './beats.ts';
import { handOf } from './hands.ts';
import type { BeerDieMatch } from './match.ts';

const REACHES: Record<Chance['kind'], string> = { catch: t('Catch!'), kick: t('Kick!'), block: t('Block!') };

/** How far the aim moves for each radian by which a swipe leans. Straight up is the opposite cup. */
const ACROSS_PER_RADIAN = 1.4;
const CUP_ZONE = 0.04;

/** A tap before the ring shows costs nothing: the button comes back under a new id. */
const eagerTaps = new Map<Player, number>();

/** The hand goes to the die by itself, and the press counts from when the finger came down. */
function reachOffers(match: BeerDieMatch, player: Player): Offer[] {
  const { view, beat } = match;
  const rally = view.show;
  const chance = rally?.chances.at(-1);
  if (!rally || !beat?.realTime || !chance?.players.includes(player)) return [];
  const leg = rally.legs.length - 1;
  const tries = rally.attempts.filter((attempt) => attempt.player === player).length;
  const eager = eagerTaps.get(player) ?? 0;
  const act: Offer['act'] = ({ lagMs }) => {
    const time = timeShown(match, lagMs / 1000);
    if (time < chance.opens) {
      eagerTaps.set(player, eager + 1);
      return refreshPanels();
    }
    interject({ type: 'reach', player, leg, time, hand: handOf(view, rally, player, time) });
  };
  // A chance spans several steps, so its own moment names it.
  return [
    { kind: 'reflex', id: `${view.id}/reach/${chance.time}/${tries}/${eager}`, label: REACHES[chance.kind], act },
  ];
}

function tossOffer({ view, state }: BeerDieMatch, by: Player): Offer {
  const { far, cups, end } = POWER_MARKS;
  const start = startAim(pitchOf(state, teamOf(by)), by, barOf(state));
  return {
    kind: 'swipe',
    id: stepId(view, 'toss'),
    label: t('Swipe to toss'),
    zones: [
      { from: far, to: cups - CUP_ZONE, label: t('Table') },
      { from: cups - CUP_ZONE, to: cups + CUP_ZONE, label: t('Cups') },
      { from: end, to: 1, label: t('Long') },
    ],
    act({ swipe }) {
      if (!swipe) return;
      const across = clamp(start.across + swipe.heading * ACROSS_PER_RADIAN, -1, 1);
      play(view, { type: 'toss', by, aim: { across, arc: start.arc, power: swipe.length } });
    },
  };
}

export function offers(match: BeerDieMatch, player: Player): Offer[] {
  const { view, ready } = match;
  const awaiting = view.turn?.awaiting;
  if (view.live) return reachOffers(match, player);
  if (view.real) return [];
  if (awaiting === 'call') return ready && view.next === 'person' && teamOf(player) === 0 ? answers(view, GUESSES) : [];
  if (!isUp(match, player)) return [];
  if (awaiting === 'spit') return answers(view, [[t('Spit the die out'), { type: 'drop' }]]);
  return awaiting === 'forfeit' ? answers(view, FORFEIT) : [tossOffer(match, player)];
}
