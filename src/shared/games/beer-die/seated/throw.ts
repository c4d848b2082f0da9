import type { Player, Refusal } from '../../../engine/rules.ts';
import { announce, inOrder } from '../../../engine/steps.ts';
import { nth, range, update } from '../../../lists.ts';
import { SEATED } from '../numbers.ts';
import { addTo, hasWon, membersOf, otherTeam, teamOf } from '../teams.ts';
import { chug, fullCups, sip } from './cups.ts';
import { clashIn } from './facts.ts';
import type {
  NoPointReason,
  Offence,
  Result,
  SeatedEvent,
  SeatedOptions,
  SeatedState,
  SeatedStep,
  Throw,
} from './types.ts';

function offencesIn({ faults = [], result }: Throw, outOfOrder: boolean): Offence[] {
  const offences: Offence[] = [...faults];
  if (outOfOrder) offences.push('out-of-order');
  if (result === 'heinous') offences.push('heinous');
  return offences;
}

/** SE-7: the throwers owe nothing, and the defenders chug. SE-8: a spit follows. */
const plunk =
  ({ shallow, face }: Throw, player: Player, cup: Player, waived: Offence[]): SeatedStep =>
  (before) => {
    const plunks = update(before.plunks, player, (tally) => tally + 1);
    const state: SeatedState = { ...before, plunks, phase: { awaiting: 'spit', owner: cup } };
    return inOrder(state, [
      announce<SeatedEvent>({ type: 'plunk', rule: 'SE-7', player, cup, waived }),
      chug(teamOf(cup), 'plunk', player),
      shallow && fullCups(teamOf(cup), face === SEATED.bizz ? 'shallow-bizz' : 'shallow'),
    ]);
  };

/** Who drinks for a throw. SE-4: sips come before chugs. */
function penalties(facts: Throw, player: Player, offences: Offence[]): SeatedStep[] {
  const { result, cup, plinks = 0, offCup, face, touchedBy = player } = facts;
  if (result === 'plunk' && cup !== undefined) return [plunk(facts, player, cup, offences)];

  const throwers = teamOf(player);
  const defenders = otherTeam(throwers);
  const steps = offences.map((offence) => sip(throwers, offence));
  if (result === 'spill') return [...steps, fullCups(defenders, 'spill')];

  // SE-5: a catch off the cup takes back the last plink.
  steps.push(...range(offCup ? plinks - 1 : plinks).map(() => sip(defenders, 'plink')));
  if (offCup) steps.push(announce<SeatedEvent>({ type: 'off-cup', rule: 'SE-5', team: defenders }));
  if (result === 'stayed' && face === SEATED.bizz) steps.push(chug(teamOf(touchedBy), 'bizz', touchedBy));
  if (result === 'own-cup') steps.push(chug(throwers, 'own-cup', player));
  return steps;
}

/** SE-11: only a clean throw that is dropped scores. A plunk that the house rewards is forgiven everything: SE-7. */
function obstacles({ result, plinks, ownPlink }: Throw, offences: Offence[], options: SeatedOptions): NoPointReason[] {
  if (result === 'plunk' && options.points.plunk > 0) return [];
  const reasons = new Set<NoPointReason>(offences);
  if (result !== 'dropped') reasons.add(result);
  if (plinks) reasons.add('plink');
  if (ownPlink) reasons.add('own-plink');
  return [...reasons];
}

/** A plunk that wins the match is not spat. */
const point =
  (player: Player, points: number): SeatedStep =>
  (state) => {
    const team = teamOf(player);
    const score = addTo(state.score, team, points);
    const events: SeatedEvent[] = [{ type: 'point', rule: 'SE-11', team, player, points, score }];
    if (!hasWon(score, team, state.options)) return { state: { ...state, score }, events };
    events.push({ type: 'over', rule: 'SE-11', team, winners: membersOf(team) });
    return { state: { ...state, score, phase: { awaiting: null, winner: team } }, events };
  };

export function throwDie(state: SeatedState, facts: Throw): Result | Refusal {
  const { by: player = state.thrower, result, how, defender, returnedTo } = facts;
  const team = teamOf(player);
  const clash = clashIn(facts, team);
  if (clash) return clash;

  const offences = offencesIn(facts, player !== state.thrower);
  const reasons = obstacles(facts, offences, state.options);
  const points = state.options.points[result === 'plunk' ? 'plunk' : 'dropped'];
  // SE-1: the Z carries on from whoever threw. SE-13: unless their team took the die back.
  const { order } = state;
  const thrower = returnedTo ?? nth(order, (order.indexOf(player) + 1) % order.length);
  return inOrder({ ...state, thrower }, [
    announce<SeatedEvent>({ type: 'thrown', rule: 'SE-1', player, result, how, defender }),
    ...penalties(facts, player, offences),
    returnedTo !== undefined &&
      announce<SeatedEvent>({ type: 'possession', rule: 'SE-13', player: returnedTo, newOrder: false }),
    reasons.length === 0
      ? point(player, points)
      : announce<SeatedEvent>({ type: 'no-point', rule: 'SE-11', team, reasons }),
  ]);
}
