import type { MatchView } from '#shared/match/messages.ts';
import { t } from '#shared/text/index.ts';
import { undo } from '../match/client.ts';
import { cancelEntry, enter, useSecondKeys } from '../referee/entering.ts';
import type { Keypad } from '../referee/keypad.ts';
import { keypadOf } from '../referee/RealTable.tsx';
import { button, type Offer } from './offers.ts';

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
