import { z } from 'zod';

export const tournamentSchema = z.looseObject({ id: z.string() });
