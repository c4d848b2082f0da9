import { z } from 'zod';

export const queueSchema = z.looseObject({ id: z.string() });
