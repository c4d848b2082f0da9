import { isRefusal, refuse, type Player, type Refusal } from '../../../engine/rules.ts';
import type { Moment, Progress, Simulation } from '../../../match/simulation.ts';
import type { Random } from '../../../random.ts';
import { t } from '../../../text/index.ts';
import { beerDiePlaySchema, type BeerDiePlay } from './plays.ts';
import { reach, toss, wait, type RallyStep } from './rally.ts';
import type { BeerDieState } from './table.ts';
import type { Rally } from './types.ts';

export type PlayOf<Type extends BeerDiePlay['type']> = Extract<BeerDiePlay, { type: Type }>;

/** All that differs on screen between the two games. */
export interface Variant<State> extends Pick<Simulation<State, Rally, BeerDiePlay>, 'thrown' | 'amend'> {
  /** Who makes this toss, if it may be made now. */
  tosser: (state: State, play: PlayOf<'toss'>) => Player | Refusal;
  /** The action that records a toss that has ended. */
  record: (rally: Rally) => object;
  drop: (moment: Moment<State, Rally>, play: PlayOf<'drop'>, luck: Random) => Progress<Rally> | Refusal;
}

export function rallies<State extends BeerDieState>(variant: Variant<State>): Simulation<State, Rally, BeerDiePlay> {
  const progress = (step: RallyStep | undefined): Progress<Rally> | undefined =>
    step && (step.live ? { animation: step.rally } : { animation: step.rally, action: variant.record(step.rally) });

  return {
    ...variant,
    plays: beerDiePlaySchema,

    advance(moment, play, luck) {
      const { state, live, levelOf } = moment;
      switch (play.type) {
        case 'toss': {
          if (live) return undefined;
          const by = variant.tosser(state, play);
          return isRefusal(by) ? by : progress(toss(state, by, play.aim, play.blitz ?? false, levelOf, luck));
        }
        case 'drop':
          return live ? undefined : variant.drop(moment, play, luck);
        case 'reach':
          return live && progress(reach(live, play, levelOf, luck));
        case 'wait':
          return live && progress(wait(live));
        case 'stood':
          return refuse(t('Standing up can be called only just after a seated throw.'));
      }
    },

    carryOn(live) {
      const [plan] = live.plans;
      return plan ? { type: 'reach', leg: live.legs.length - 1, ...plan } : { type: 'wait' };
    },
  };
}
