import type { MatchView, Play } from '#shared/match/messages.ts';
import type { Control, PhonePress } from '#shared/phones/panel.ts';
import { t } from '#shared/text/index.ts';
import { create } from 'zustand';
import { play } from '../match/client.ts';
import type { Shown } from '../match/store.ts';

/** A control on a phone, and what pressing it does. */
export type Offer = Control & { act: (press: PhonePress) => void };

/** Grows when panels must be worked out again for a reason that no other store knows of. */
export const usePanelVersion = create<number>(() => 0);
export const refreshPanels = (): void => usePanelVersion.setState((version) => version + 1, true);

/** An id that lasts for one step, so that a late press cannot land on a later turn. */
export const stepId = ({ id, step }: MatchView, name: string | number): string => `${id}/${step}/${name}`;

export const button = (id: string, label: string, act: Offer['act']): Offer => ({ kind: 'button', id, label, act });

/** Buttons that each answer the view's prompt. */
export const answers = (view: MatchView, among: [label: string, play: Play][]): Offer[] =>
  among.map(([label, what], index) => button(stepId(view, index), label, () => play(view, what)));

export const isUp = ({ ready, view }: Shown, player: number): boolean =>
  ready && view.next === 'person' && view.turn?.player === player;

/** With real dice the referee enters the roll, so the roller's phone has nothing to do. */
export function rollOffers(view: MatchView): Offer[] {
  if (view.real) return [];
  const act: Offer['act'] = ({ swipe }) =>
    play(view, { type: 'roll', flick: swipe && { power: swipe.length, heading: swipe.heading } });
  return [{ kind: 'swipe', id: stepId(view, 'roll'), label: t('Swipe to roll'), act }];
}
