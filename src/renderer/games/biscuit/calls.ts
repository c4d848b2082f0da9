import type { Setup } from '@shared/engine/record';
import type { BiscuitEvent } from '@shared/games/biscuit/types';
import { sum } from '@shared/lists';
import type { Call } from '../../match/beats';
import { count, nameOf, namesOf } from '../../match/words';
import type { BiscuitView } from './match';

type Words = Omit<Call, 'rule'>;
type EventOf<Type> = Extract<BiscuitEvent, { type: Type }>;

const find = <Type extends BiscuitEvent['type']>(events: BiscuitEvent[], type: Type): EventOf<Type> | undefined =>
  events.find((event): event is EventOf<Type> => event.type === type);

function gifts(events: BiscuitEvent[], setup: Setup): Words {
  const shares = events.filter((event) => event.type === 'drinks');
  const [only] = shares;
  if (only && shares.length === 1)
    return {
      title: `${namesOf(setup, only.players)} drinks ${only.drinks}`,
      detail: 'The whole double, to one friend.',
    };
  return {
    title: `${sum(shares.map(({ drinks }) => drinks))} drinks given out`,
    detail: `${shares.map(({ players, drinks }) => `${namesOf(setup, players)} takes ${drinks}`).join(', ')}.`,
  };
}

function drinking({ cause, players, drinks }: EventOf<'drinks'>, events: BiscuitEvent[], setup: Setup): Words {
  const name = namesOf(setup, players);
  const title = `${name} drinks ${drinks}`;
  const roll = find(events, 'rolled');
  const roller = roll && nameOf(setup, roll.player);
  const duel = find(events, 'duel');
  const totals = duel ? [duel.total, duel.rivalTotal].toSorted((a, b) => a - b) : [];
  switch (cause) {
    case 'three':
      return { title, detail: `The Biscuit drinks for ${drinks === 1 ? 'the' : 'each'} 3, and is free.` };
    case 'everyone':
      return { title: 'Everyone drinks 1', detail: 'Snake eyes!' };
    case 'broke':
      return { title, detail: `Broke the rule: ${find(events, 'broke')?.text}` };
    case 'given':
      return gifts(events, setup);
    case 'lost-challenge':
      return { title, detail: `Lost the duel, ${totals.join(' to ')}, and drinks the gap.` };
    case 'slowest':
      return { title, detail: `The last thumb up: ${name} is the Biscuit.` };
    case 'roller':
      return { title, detail: 'A 4 and a 6: the roller drinks.' };
    case 'right':
      return { title, detail: `A 9: the player to ${roller}’s right.` };
    case 'left':
      return { title, detail: `An 11: the player to ${roller}’s left.` };
  }
}

function describe(event: BiscuitEvent, events: BiscuitEvent[], setup: Setup): Words | undefined {
  const name = 'player' in event ? nameOf(setup, event.player) : '';
  switch (event.type) {
    case 'rolled': {
      const details = {
        'BI-1': 'Only a 7 counts until there is a Biscuit.',
        'BI-6': 'That is the total to beat.',
        'BI-9': 'Nothing happens. The dice go left.',
      };
      return { title: `${name} rolls ${sum(event.dice)}`, detail: details[event.rule] };
    }
    case 'drinks':
      return { ...drinking(event, events, setup), loud: true };
    case 'biscuit': {
      if (event.rule === 'BI-7') return undefined;
      const detail = event.rule === 'BI-1' ? `The first 7. ${name} rolls again.` : 'Named by the table.';
      return { title: `${name} is the Biscuit`, detail, seconds: 2 };
    }
    case 'must-invent':
      return { title: 'Double 6!', detail: `${name} invents a rule.` };
    case 'invented':
      return { title: 'A new rule', detail: `${name} says: ${event.text}`, seconds: 3.5 };
    case 'must-give':
      return { title: `Double ${event.drinks}!`, detail: `${name} gives out ${count(event.drinks, 'drink')}.` };
    case 'must-challenge':
      return { title: 'Challenge!', detail: `A 1 and a 2: ${name} picks a rival.` };
    case 'challenged':
      return { title: 'A duel', detail: `${name} challenges ${nameOf(setup, event.rival)}, who rolls first.` };
    case 'duel':
      return { title: 'A draw', detail: `Both rolled ${event.total}, so nobody drinks.`, seconds: 2 };
    case 'thumbs':
      return { title: 'Thumbs up!', detail: 'A 7: the last thumb is the Biscuit.', loud: true };
    case 'joined':
      return { title: `${name} joins`, detail: `On ${nameOf(setup, event.after)}’s left.`, seconds: 2 };
    case 'left':
      return { title: `${name} leaves`, detail: find(events, 'relieved') && 'Nobody is the Biscuit now.', seconds: 2 };
    case 'over':
      return { title: 'Last orders', detail: 'The game is over.' };
    case 'broke':
    case 'relieved':
    case 'passed':
      return undefined;
  }
}

/** The last event worth a headline makes the call. */
export function call({ events, setup }: Pick<BiscuitView, 'events' | 'setup'>): Call | undefined {
  if (events.length === 0)
    return { title: 'Who is the Biscuit?', detail: 'Roll in turn. The first 7 decides.', rule: 'BI-1' };
  const faces = find(events, 'rolled')?.dice;
  const last = events
    .flatMap((event) => {
      const words = describe(event, events, setup);
      return words ? { ...words, faces, rule: event.rule } : [];
    })
    .at(-1);
  // BI-2: a 3 costs the Biscuit on top of whatever else the roll does.
  const three = events.find((event) => event.type === 'drinks' && event.cause === 'three');
  if (!last || three?.type !== 'drinks' || last.rule === 'BI-2') return last;
  const also = `Biscuit ${namesOf(setup, three.players)} drinks ${three.drinks} for the ${three.drinks === 1 ? '3' : '3s'}.`;
  return { ...last, detail: `${last.detail} ${also}`, loud: true };
}
