import type { Setup } from '#shared/engine/record.ts';
import { canAt, distinctMoves, inHouse } from '#shared/games/bembel/board.ts';
import { sideOf } from '#shared/games/bembel/rules.ts';
import { type BembelEvent, type BembelState, type Obligation, type Side } from '#shared/games/bembel/types.ts';
import { nth } from '#shared/lists.ts';
import { t } from '#shared/text/index.ts';
import type { Call } from '../../match/beats.ts';
import { nameOf, namesOf } from '../../match/words.ts';
import { rollTitle } from '../../referee/calls.ts';
import type { Ruled } from '../screens.ts';
import { LIVERY } from './scene/livery.ts';

const MUST: Record<Obligation, string> = {
  'clear-start': t('Must clear the start square'),
  enter: t('Must bring a can out of the depot'),
  strike: t('Must strike'),
};

const sideName = (setup: Setup, { players, colour }: Side): string =>
  players.length === 1 ? namesOf(setup, players) : LIVERY[colour].name;

function describe(event: BembelEvent, state: BembelState, setup: Setup): Omit<Call, 'rule'> | undefined {
  const name = 'player' in event ? nameOf(setup, event.player) : '';
  switch (event.type) {
    case 'bid':
      return {
        title: rollTitle(name, event.face),
        detail: event.rule === 'BE-1' ? t('The highest roll starts.') : t('The highest roll wins.'),
      };
    case 'tied':
      return { title: t('A tie'), detail: t('{names} roll for it.', { names: namesOf(setup, event.players) }) };
    case 'starts':
      return { title: t('{name} starts', { name }), detail: t('That was the highest roll. A six brings a can out.') };
    case 'missed':
      return {
        title: t('No six'),
        detail: event.triesLeft
          ? t('With no can on the ring, {name} has {tries, plural, one {# more try} other {# more tries}}.', {
              name,
              tries: event.triesLeft,
            })
          : t('That was {name}’s last try. The turn passes.', { name }),
      };
    case 'stuck':
      return {
        title: t('No move fits'),
        detail: t('None of {name}’s cans can go {face}. The turn passes.', { name, face: event.face }),
      };
    case 'rolled': {
      const { moves, obligation } = event.choice;
      const choices = distinctMoves(state, sideOf(state, event.player), moves).length;
      const forced = obligation ? `${MUST[obligation]}.` : t('Only one can is able to move.');
      const free = obligation
        ? t('{duty}: {choices} cans to choose from.', { duty: MUST[obligation], choices })
        : t('{choices} cans to choose from.', { choices });
      return { title: rollTitle(name, event.face), detail: choices === 1 ? forced : free };
    }
    case 'moved': {
      const { from, to, can } = event.move;
      if (typeof from !== 'number') return { title: t('{name} brings a can out', { name }) };
      if (!inHouse(to) || inHouse(from)) return { title: t('{name} moves {squares}', { name, squares: to - from }) };
      const { ml } = canAt(state, { side: event.side, can });
      return { title: t('Safe in the house!'), detail: t('{name} saves {ml} ml.', { name, ml }) };
    }
    case 'struck': {
      const own = event.victim.side === sideOf(state, event.player);
      const owner = sideName(setup, nth(state.sides, event.victim.side));
      const detail = event.gone
        ? t('Strike! {own, select, true {Their own} other {{owner}’s}} can is empty, and out of the game.', {
            own,
            owner,
          })
        : t('Strike! {own, select, true {Their own} other {{owner}’s}} can goes back to the depot, half full.', {
            own,
            owner,
          });
      return { title: t('{name} drinks half a can', { name }), detail, loud: true };
    }
    case 'again':
    case 'over':
      return undefined;
  }
}

/** The last event worth a headline makes the call. */
export function call({ events, state, setup }: Ruled<BembelState, BembelEvent>): Call | undefined {
  if (events.length === 0)
    return { title: t('Who starts?'), detail: t('Everyone rolls once, and the highest goes first.'), rule: 'BE-1' };
  const faces = events.flatMap((event) => ('face' in event ? event.face : []));
  const calls = events.flatMap((event) => {
    const words = describe(event, state, setup);
    return words ? { ...words, faces, rule: event.rule } : [];
  });
  const last = calls.at(-1);
  if (!last || !events.some(({ type }) => type === 'again')) return last;
  return last.detail
    ? { ...last, detail: `${last.detail} ${t('Roll again.')}` }
    : { ...last, detail: t('A six: roll again.'), rule: 'BE-7' };
}
