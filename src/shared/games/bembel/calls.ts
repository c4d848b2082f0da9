import { capitalize } from 'es-toolkit';
import type { Setup } from '../../engine/record.ts';
import { nth } from '../../lists.ts';
import { rollTitle, type Call, type Ruled } from '../../match/calls.ts';
import { nameOf, namesOf } from '../../match/names.ts';
import type { Wording } from '../../text/index.ts';
import { canAt, distinctMoves, inHouse } from './board.ts';
import { sideOf } from './rules.ts';
import type { BembelEvent, BembelState, Obligation, Side } from './types.ts';

const dutyOf = (obligation: Obligation, { t }: Wording): string =>
  ({
    'clear-start': t('Must clear the start square'),
    enter: t('Must bring a can out of the depot'),
    strike: t('Must strike'),
  })[obligation];

const sideName = (setup: Setup, { players, colour }: Side): string =>
  players.length === 1 ? nameOf(setup, nth(players, 0)) : capitalize(colour);

function describe(
  event: BembelEvent,
  state: BembelState,
  setup: Setup,
  words: Wording,
): Omit<Call, 'rule'> | undefined {
  const { t } = words;
  const name = 'player' in event ? nameOf(setup, event.player) : '';
  switch (event.type) {
    case 'bid':
      return {
        title: rollTitle(name, event.face, words),
        detail: event.rule === 'BE-1' ? t('The highest roll starts.') : t('The highest roll wins.'),
      };
    case 'tied':
      return { title: t('A tie'), detail: t('{names} roll for it.', { names: namesOf(setup, event.players, words) }) };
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
      const forced = obligation ? `${dutyOf(obligation, words)}.` : t('Only one can is able to move.');
      const free = obligation
        ? t('{duty}: {choices} cans to choose from.', { duty: dutyOf(obligation, words), choices })
        : t('{choices} cans to choose from.', { choices });
      return { title: rollTitle(name, event.face, words), detail: choices === 1 ? forced : free };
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
export function call({ events, state, setup }: Ruled<BembelState, BembelEvent>, words: Wording): Call | undefined {
  const { t } = words;
  if (events.length === 0)
    return { title: t('Who starts?'), detail: t('Everyone rolls once, and the highest goes first.'), rule: 'BE-1' };
  const faces = events.flatMap((event) => ('face' in event ? event.face : []));
  const calls = events.flatMap((event) => {
    const said = describe(event, state, setup, words);
    return said ? { ...said, faces, rule: event.rule } : [];
  });
  const last = calls.at(-1);
  if (!last || !events.some(({ type }) => type === 'again')) return last;
  return last.detail
    ? { ...last, detail: `${last.detail} ${t('Roll again.')}` }
    : { ...last, detail: t('A six: roll again.'), rule: 'BE-7' };
}
