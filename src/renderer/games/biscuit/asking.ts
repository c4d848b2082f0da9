import type { Player } from '#shared/engine/game.ts';
import { seated } from '#shared/games/biscuit/circle.ts';
import type { BiscuitState } from '#shared/games/biscuit/types.ts';
import { nth } from '#shared/lists.ts';
import { t } from '#shared/text/index.ts';
import { useState } from 'react';
import { closeDialog, decide, type Dialog } from './dialog.ts';
import { answer, type BiscuitMatch } from './match.ts';

interface Question {
  /** A few words, for the prompt. */
  words: string;
  among: Player[];
  choose: (player: Player) => void;
  /** Takes back the last drink given, or closes the dialog. */
  back?: () => void;
}

/** A question that is answered by picking a name plate. */
export interface Asking extends Question {
  selected: Player;
  select: (player: Player) => void;
  /** The drinks given out so far. */
  gifts: Player[];
}

function dialogQuestion(dialog: Dialog, state: BiscuitState): Question | undefined {
  const ask = (words: string, choose: Question['choose']): Question => ({
    words,
    among: seated(state),
    choose,
    back: closeDialog,
  });
  switch (dialog.name) {
    case 'breach':
      return ask(t('Who broke it?'), (player) => decide({ type: 'broke', player, rule: dialog.rule }));
    case 'nominate':
      return ask(t('New Biscuit?'), (player) => decide({ type: 'nominate', player }));
    case 'leave':
      return ask(t('Who leaves?'), (player) => decide({ type: 'leave', player }));
    case 'join':
      return ask(t('On whose left?'), (after) => decide({ type: 'join', name: dialog.newcomer, after }));
    default:
      return undefined;
  }
}

function turnQuestion(
  { view, state, ready }: BiscuitMatch,
  gifts: Player[],
  setGifts: (gifts: Player[]) => void,
): Question | undefined {
  if (!ready || view.next !== 'person') return undefined;
  const { phase, roller } = state;
  const others = seated(state).filter((player) => player !== roller);
  switch (phase.awaiting) {
    case 'last':
      return {
        words: t('Who was last?'),
        among: seated(state),
        choose: (player) => answer(view, { type: 'last', player }),
      };
    case 'challenge':
      return {
        words: t('Pick a rival'),
        among: others,
        choose: (player) => answer(view, { type: 'challenge', player }),
      };
    case 'give':
      return {
        words: t('Give {left}{begun, select, true { more} other {}}', {
          left: phase.drinks - gifts.length,
          begun: gifts.length > 0,
        }),
        among: others,
        choose(player) {
          const to = [...gifts, player];
          if (to.length < phase.drinks) setGifts(to);
          else answer(view, { type: 'give', to });
        },
        back: gifts.length > 0 ? () => setGifts(gifts.slice(0, -1)) : undefined,
      };
    default:
      return undefined;
  }
}

export function useAsking(match: BiscuitMatch, dialog: Dialog | undefined): Asking | undefined {
  const { state, view } = match;
  const topic = dialog ?? view;
  const [cursor, setCursor] = useState<{ topic: object; player: Player }>();
  const [given, setGiven] = useState<{ step: number; gifts: Player[] }>();
  const gifts = given?.step === view.step ? given.gifts : [];
  const question = dialog
    ? dialogQuestion(dialog, state)
    : turnQuestion(match, gifts, (next) => setGiven({ step: view.step, gifts: next }));
  if (!question) return undefined;
  const kept = cursor?.topic === topic && question.among.includes(cursor.player);
  return {
    ...question,
    gifts,
    selected: kept ? cursor.player : nth(question.among, 0),
    select: (player) => setCursor({ topic, player }),
  };
}
