import type { Refusal } from '../../engine/rules.ts';
import type { Answer, Choice } from '../../match/prompt.ts';
import type { Control, Panel } from './panel.ts';

/** A control on a phone, and what pressing it does. */
export type Offer = Control & { act: (answer: Answer) => Refusal | undefined | void };

/** A panel whose controls know what they do. A phone can do nothing but press one of them. */
export interface OfferedPanel extends Panel {
  controls: Offer[];
  extras: Offer[];
}

export const offer = (id: string, label: string, act: Offer['act']): Offer => ({ kind: 'button', id, label, act });

export function offerOf(id: string, { label, face, count, input }: Choice, act: Offer['act']): Offer {
  if (input?.kind === 'text') return { kind: 'text', id, label, submit: input.submit, longest: input.longest, act };
  return input
    ? { ...input, id, label, act }
    : { ...offer(id, count ? `${label} +${count}` : label, act), ...(face && { face }) };
}
