import type { MatchView } from '@shared/match/messages';
import { t } from '@shared/text';
import { undo } from '../match/client';
import { cancelEntry, enter, useSecondKeys } from '../referee/entering';
import type { Keypad } from '../referee/keypad';
import { keypadOf } from '../referee/RealTable';
import { button, type Offer } from './offers';

export const keypadNow = (view: MatchView): Keypad | undefined =>
  view.real ? (useSecondKeys.getState() ?? keypadOf(view)) : undefined;

/** A key keeps its id for as long as it means the same, so that quick entries count one after another. */
export const keyOffers = (view: MatchView, { keys }: Keypad): Offer[] =>
  keys.map(({ label, face }, slot) => ({
    ...button(`${view.id}/key/${slot}/${label}`, label, () => enter(keypadOf, slot)),
    face,
  }));

export function refereeExtras(view: MatchView): Offer[] {
  if (useSecondKeys.getState()) return [button('cancel', t('Cancel'), cancelEntry)];
  return view.canUndo ? [button(`${view.id}/undo`, t('Undo'), undo)] : [];
}
