import type { Player } from '#shared/engine/game.ts';
import { seated } from '#shared/games/biscuit/circle.ts';
import { freshIdeas } from '#shared/games/biscuit/ideas.ts';
import type { Person } from '#shared/party/party.ts';
import { t } from '#shared/text/index.ts';
import { nameOf } from '../../match/words.ts';
import { button, isUp, refreshPanels, rollOffers, stepId, type Offer } from '../../phones/offers.ts';
import { decide, someoneWaits } from './dialog.ts';
import { LONGEST_RULE } from './Invent.tsx';
import { answer, type BiscuitMatch, type BiscuitView } from './match.ts';
import { racersOf, raise } from './race.ts';

const IDEAS_SHOWN = 4;

/** The drinks given out so far from a phone, and for which prompt. */
let given = { prompt: '', to: [] as Player[] };

const picks = (view: BiscuitView, among: Player[], choose: (player: Player) => void): Offer[] =>
  among.map((player) => button(stepId(view, player), nameOf(view.setup, player), () => choose(player)));

function giveOffers(view: BiscuitView, among: Player[], drinks: number): Offer[] {
  const prompt = stepId(view, 'give');
  if (given.prompt !== prompt) given = { prompt, to: [] };
  const { to } = given;
  return among.map((player) => {
    const gifts = to.filter((each) => each === player).length;
    const name = nameOf(view.setup, player);
    return button(stepId(view, player), gifts > 0 ? `${name} +${gifts}` : name, () => {
      to.push(player);
      if (to.length === drinks) answer(view, { type: 'give', to: [...to] });
      refreshPanels();
    });
  });
}

function inventOffers(view: BiscuitView): Offer[] {
  const invent = (text: string): void => {
    if (text.trim()) answer(view, { type: 'invent', text: text.trim().slice(0, LONGEST_RULE) });
  };
  return [
    {
      kind: 'text',
      id: stepId(view, 'rule'),
      label: t('Your rule'),
      submit: t('Make it a rule'),
      longest: LONGEST_RULE,
      act: ({ text = '' }) => invent(text),
    },
    ...freshIdeas(view.state)
      .slice(0, IDEAS_SHOWN)
      .map((idea, index) => button(stepId(view, index), idea, () => invent(idea))),
  ];
}

export function offers(match: BiscuitMatch, player: Player): Offer[] {
  const { view, state, ready } = match;
  const { phase } = state;
  const circle = seated(state);
  if (ready && phase.awaiting === 'last' && view.happened?.thrown && racersOf(view)) {
    // Timed on the phone itself, from when the button showed, so that a slow connection does not lose.
    const act: Offer['act'] = ({ shownMs }) => raise(player, shownMs / 1000);
    return circle.includes(player) ? [{ kind: 'reflex', id: stepId(view, 'thumb'), label: t('Thumb up!'), act }] : [];
  }
  if (!isUp(match, player)) return [];
  const others = circle.filter((each) => each !== player);
  switch (phase.awaiting) {
    case 'give':
      return giveOffers(view, others, phase.drinks);
    case 'challenge':
      return picks(view, others, (rival) => answer(view, { type: 'challenge', player: rival }));
    case 'last':
      return picks(view, circle, (last) => answer(view, { type: 'last', player: last }));
    case 'invent':
      return inventOffers(view);
    default:
      return rollOffers(view);
  }
}

/** A newcomer, or someone who had left, sits down to the left of the last in the circle. */
export function joinOffers({ view, state }: BiscuitMatch, { id, name }: Person, seat?: Player): Offer[] {
  const circle = seated(state);
  const after = circle.at(-1);
  if (circle.some((player) => player === seat) || after === undefined || someoneWaits()) return [];
  return [
    button(`${view.id}/join`, t('Pull up a chair'), () => decide({ type: 'join', name, after, meta: { person: id } })),
  ];
}
