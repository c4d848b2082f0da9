import { z } from 'zod';
import { t } from '../text/index.ts';
import { FACES } from './rules.ts';

export const meta = z.record(z.string(), z.unknown()).optional();
// Complaints are functions: no language is set yet when this loads, and only a failure needs the words.
export const face = z.literal(FACES, { error: () => t('must be a face of the die, 1 to 6') });
export const index = z
  .int({ error: () => t('must be a whole number') })
  .min(0, { error: () => t('must not be negative') });
export const text = z.string().refine((value) => value.trim() !== '', { error: () => t('must not be blank') });

/** `false` means the same as leaving it out. */
export const flag = z.boolean().optional();

/** The schema of one kind of action. Unknown keys are refused, so that a typo is never misread. */
export function action<Type extends string, Fields extends z.ZodRawShape>(
  type: Type,
  fields: Fields,
): z.ZodObject<{ type: z.ZodLiteral<Type>; meta: typeof meta } & Fields, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), meta, ...fields });
}
