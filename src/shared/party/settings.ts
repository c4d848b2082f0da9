import { z } from 'zod';
import { knownSetupSchema } from '../games/index.ts';
import { LANGUAGES } from '../text/index.ts';
import { presetSchema } from './presets.ts';

export const SPEEDS = ['relaxed', 'normal', 'brisk', 'top'] as const;
export type Speed = (typeof SPEEDS)[number];

export const QUALITIES = ['auto', 'full', 'light'] as const;
export type Quality = (typeof QUALITIES)[number];

export const settingsSchema = z.object({
  speed: z.enum(SPEEDS).default('normal'),
  quality: z.enum(QUALITIES).default('auto'),
  sound: z.boolean().default(true),
  volume: z.number().min(0).max(1).default(0.8),
  /** Absent to follow the system. */
  language: z.enum(LANGUAGES).optional(),
  fullScreen: z.boolean().default(false),
  /** The id of the display to play on. */
  display: z.string().optional(),
  /** The share of each edge that the TV crops. */
  overscan: z.number().min(0).max(0.1).default(0),
  /** The last setup of each game, to offer again. */
  setups: z.record(z.string(), knownSetupSchema).default({}),
  /** Each game's named house rules. */
  presets: z.record(z.string(), z.array(presetSchema)).default({}),
});
export type Settings = z.infer<typeof settingsSchema>;
