import { refuse, type Face } from '../engine/game.ts';
import { depictRoll } from '../physics/depict.ts';
import { rollDice } from '../physics/roll-dice.ts';
import type { Flick, Tray } from '../physics/roll.ts';
import type { Trajectory } from '../physics/trajectory.ts';
import { between, type Random } from '../random.ts';
import { t } from '../text/index.ts';
import type { OnScreen } from './on-screen.ts';

const anyFlick = (random: Random): Flick => ({ power: random(), heading: between(random, -1.2, 1.2) });

/** The throwing of a game whose dice are simply rolled. What it shows is every try, all but the last cocked. */
export function trayDice(
  tray: Tray,
  count: number,
): Pick<OnScreen<unknown, Trajectory[]>, 'thrown' | 'advance' | 'depict'> {
  return {
    thrown: ['roll'],
    depict: (action, luck) => ('dice' in action ? [depictRoll(tray, action.dice as Face[], luck)] : undefined),
    advance(_, play, luck) {
      if (play.type !== 'roll') return refuse(t('In this game the dice are only rolled.'));
      const { faces, tries } = rollDice(tray, count, play.flick ?? anyFlick(luck), luck);
      return { show: tries, action: { type: 'roll', dice: faces } };
    },
  };
}
