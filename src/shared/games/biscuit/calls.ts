import type { Setup } from '../../engine/record.ts';
import { sum } from '../../lists.ts';
import { rollTitle, type Call, type Ruled } from '../../match/calls.ts';
import { nameOf, namesOf } from '../../match/names.ts';
import type { Wording } from '../../text/index.ts';
import type { BiscuitEvent, BiscuitState } from './types.ts';

type Said = Omit<Call, 'rule'>;
type EventOf<Type> = Extract<BiscuitEvent, { type: Type }>;

const find = <Type extends BiscuitEvent['type']>(events: BiscuitEvent[], type: Type): EventOf<Type> | undefined =>
  events.find((event): event is EventOf<Type> => event.type === type);

const drinksTitle = (name: string, drinks: number, { t }: Wording): string =>
  t('{name} drinks {drinks}', { name, drinks });

function gifts(events: BiscuitEvent[], setup: Setup, words: Wording): Said {
  const { t } = words;
  const shares = events.filter((event) => event.type === 'drinks');
  const [only] = shares;
  if (only && shares.length === 1)
    return {
      title: drinksTitle(namesOf(setup, only.players, words), only.drinks, words),
      detail: t('The whole double, to one friend.'),
    };
  return {
    title: t('{total} drinks given out', { total: sum(shares.map(({ drinks }) => drinks)) }),
    detail: `${shares.map(({ players, drinks }) => t('{name} takes {share}', { name: namesOf(setup, players, words), share: drinks })).join(', ')}.`,
  };
}

function drinking(
  { cause, players, drinks }: EventOf<'drinks'>,
  events: BiscuitEvent[],
  setup: Setup,
  words: Wording,
): Said {
  const { t } = words;
  const name = namesOf(setup, players, words);
  const title = drinksTitle(name, drinks, words);
  const roll = find(events, 'rolled');
  const roller = roll && nameOf(setup, roll.player);
  const duel = find(events, 'duel');
  const [low, high] = duel ? [duel.total, duel.rivalTotal].toSorted((a, b) => a - b) : [];
  switch (cause) {
    case 'three':
      return {
        title,
        detail: t('The Biscuit drinks for {drinks, plural, one {the} other {each}} 3, and is free.', { drinks }),
      };
    case 'everyone':
      return { title: t('Everyone drinks 1'), detail: t('Snake eyes!') };
    case 'broke':
      return { title, detail: t('Broke the rule: {text}', { text: find(events, 'broke')?.text }) };
    case 'given':
      return gifts(events, setup, words);
    case 'lost-challenge':
      return { title, detail: t('Lost the duel, {low} to {high}, and drinks the gap.', { low, high }) };
    case 'slowest':
      return { title, detail: t('The last thumb up: {name} is the Biscuit.', { name }) };
    case 'roller':
      return { title, detail: t('A 4 and a 6: the roller drinks.') };
    case 'right':
      return { title, detail: t('A 9: the player to {roller}’s right.', { roller }) };
    case 'left':
      return { title, detail: t('An 11: the player to {roller}’s left.', { roller }) };
  }
}

function describe(event: BiscuitEvent, events: BiscuitEvent[], setup: Setup, words: Wording): Said | undefined {
  const { t } = words;
  const name = 'player' in event ? nameOf(setup, event.player) : '';
  switch (event.type) {
    case 'rolled': {
      const details = {
        'BI-1': t('Only a 7 counts until there is a Biscuit.'),
        'BI-6': t('That is the total to beat.'),
        'BI-9': t('Nothing happens. The dice go left.'),
      };
      return { title: rollTitle(name, sum(event.dice), words), detail: details[event.rule] };
    }
    case 'drinks':
      return { ...drinking(event, events, setup, words), loud: true };
    case 'biscuit': {
      if (event.rule === 'BI-7') return undefined;
      const detail = event.rule === 'BI-1' ? t('The first 7. {name} rolls again.', { name }) : t('Named by the table.');
      return { title: t('{name} is the Biscuit', { name }), detail, seconds: 2 };
    }
    case 'must-invent':
      return { title: t('Double 6!'), detail: t('{name} invents a rule.', { name }) };
    case 'invented':
      return { title: t('A new rule'), detail: t('{name} says: {text}', { name, text: event.text }), seconds: 3.5 };
    case 'must-give':
      return {
        title: t('Double {face}!', { face: event.drinks }),
        detail: t('{name} gives out {drinks, plural, one {# drink} other {# drinks}}.', { name, drinks: event.drinks }),
      };
    case 'must-challenge':
      return { title: t('Challenge!'), detail: t('A 1 and a 2: {name} picks a rival.', { name }) };
    case 'challenged':
      return {
        title: t('A duel'),
        detail: t('{name} challenges {rival}, who rolls first.', { name, rival: nameOf(setup, event.rival) }),
      };
    case 'duel':
      return {
        title: t('A draw'),
        detail: t('Both rolled {total}, so nobody drinks.', { total: event.total }),
        seconds: 2,
      };
    case 'thumbs':
      return { title: t('Thumbs up!'), detail: t('A 7: the last thumb is the Biscuit.'), loud: true };
    case 'joined':
      return {
        title: t('{name} joins', { name }),
        detail: t('On {name}’s left.', { name: nameOf(setup, event.after) }),
        seconds: 2,
      };
    case 'left':
      return {
        title: t('{name} leaves', { name }),
        detail: find(events, 'relieved') && t('Nobody is the Biscuit now.'),
        seconds: 2,
      };
    case 'over':
      return { title: t('Last orders'), detail: t('The game is over.') };
    case 'broke':
    case 'relieved':
    case 'passed':
      return undefined;
  }
}

/** The last event worth a headline makes the call. */
export function call({ events, setup }: Ruled<BiscuitState, BiscuitEvent>, words: Wording): Call | undefined {
  const { t } = words;
  if (events.length === 0)
    return { title: t('Who is the Biscuit?'), detail: t('Roll in turn. The first 7 decides.'), rule: 'BI-1' };
  const faces = find(events, 'rolled')?.dice;
  const last = events
    .flatMap((event) => {
      const said = describe(event, events, setup, words);
      return said ? { ...said, faces, rule: event.rule } : [];
    })
    .at(-1);
  // BI-2: a 3 costs the Biscuit on top of whatever else the roll does.
  const three = events.find((event) => event.type === 'drinks' && event.cause === 'three');
  if (!last || three?.type !== 'drinks' || last.rule === 'BI-2') return last;
  const also = t('Biscuit {name} drinks {drinks, plural, one {# for the 3} other {# for the 3s}}.', {
    name: namesOf(setup, three.players, words),
    drinks: three.drinks,
  });
  return { ...last, detail: `${last.detail} ${also}`, loud: true };
}
