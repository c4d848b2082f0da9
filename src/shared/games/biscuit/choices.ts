import type { Player } from '../../engine/rules.ts';
import type { Position } from '../../match/game.ts';
import { nameOf } from '../../match/names.ts';
import { act, type Play } from '../../match/plays.ts';
import { button, pickPlayer, textInput, type Prompt } from '../../match/prompt.ts';
import { rollPrompt } from '../../match/tray-dice.ts';
import type { Wording } from '../../text/index.ts';
import { seated } from './circle.ts';
import { freshIdeas } from './ideas.ts';
import type { BiscuitState } from './types.ts';

const LONGEST_RULE = 80;

const othersOf = (state: BiscuitState): Player[] => seated(state).filter((player) => player !== state.roller);

/** BI-5: one pick for each drink. */
function give(position: Position<BiscuitState>, drinks: number, given: Player[], words: Wording): Prompt {
  const { t } = words;
  const { setup, state } = position;
  const choices = pickPlayer(setup, othersOf(state), (player) => {
    const to = [...given, player];
    return to.length < drinks ? give(position, drinks, to, words) : act({ type: 'give', to });
  });
  return {
    players: [state.roller],
    question: t('Give {left}{begun, select, true { more} other {}}', {
      left: drinks - given.length,
      begun: given.length > 0,
    }),
    choices: choices.map((choice) => ({ ...choice, count: given.filter((each) => each === choice.player).length })),
  };
}

function invent({ setup, state }: Position<BiscuitState>, words: Wording): Prompt {
  const { t } = words;
  const inventing = (text: string): Play => act({ type: 'invent', text });
  const input = {
    submit: t('Make it a rule'),
    longest: LONGEST_RULE,
    placeholder: t('Type your own, or pick one below'),
  };
  return {
    players: [state.roller],
    question: t('{name}, invent a rule', { name: nameOf(setup, state.roller) }),
    detail: t('Double 6! Your rule holds all game, and whoever breaks it drinks.'),
    choices: [
      textInput('own', t('Your rule'), input, inventing),
      ...freshIdeas(state, words).map((idea, index) => button(`idea-${index}`, idea, inventing(idea))),
    ],
  };
}

export function prompt(position: Position<BiscuitState>, words: Wording): Prompt | undefined {
  const { t } = words;
  const { setup, state, real } = position;
  const { phase, roller } = state;
  switch (phase.awaiting) {
    case null:
      return undefined;
    case 'give':
      return give(position, phase.drinks, [], words);
    case 'invent':
      return invent(position, words);
    case 'challenge': {
      const choices = pickPlayer(setup, othersOf(state), (player) => act({ type: 'challenge', player }));
      return { players: [roller], question: t('Pick a rival'), choices };
    }
    case 'last': {
      // BI-7: with no race to decide it, the roller speaks for the room, or at a real table the referee.
      const choices = pickPlayer(setup, seated(state), (player) => act({ type: 'last', player }));
      const by = real ? [] : [roller];
      return {
        players: seated(state),
        question: t('Who was last?'),
        choices: choices.map((choice) => ({ ...choice, by })),
      };
    }
    default:
      return rollPrompt(position, phase.awaiting === 'rival-roll' ? phase.rival : roller, 2, words);
  }
}
