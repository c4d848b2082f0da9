import { z } from 'zod';
import { text } from '../engine/fields.ts';
import { refuse, type Refusal } from '../engine/rules.ts';
import { canonicalJson } from '../engine/json.ts';
import { t } from '../text/index.ts';

/** All of a set-up's options, under a name. */
export const presetSchema = z.object({ name: text, options: z.record(z.string(), z.unknown()) });
export type Preset = z.infer<typeof presetSchema>;

export const MOST_PRESETS = 12;
export const LONGEST_PRESET_NAME = 24;

export const findPreset = (presets: Preset[], name: string): Preset | undefined =>
  presets.find((preset) => preset.name.toLowerCase() === name.trim().toLowerCase());

/** A name for those with no keyboard. */
export function freeName(presets: Preset[]): string {
  let number = 1;
  while (findPreset(presets, t('Our rules {number}', { number }))) number += 1;
  return t('Our rules {number}', { number });
}

/** Keeps the options, in the place of any preset of the same name. */
export function savePreset(presets: Preset[], name: string, options: Preset['options'] = {}): Preset[] | Refusal {
  const preset: Preset = { name: name.trim() || freeName(presets), options };
  const replaced = findPreset(presets, preset.name);
  if (replaced) return presets.map((each) => (each === replaced ? preset : each));
  if (presets.length < MOST_PRESETS) return [...presets, preset];
  return refuse(t('A game keeps {most} presets. Replace or delete one.', { most: MOST_PRESETS }));
}

/** Options as text, the same in whatever order they were chosen. */
export const optionsKey = (options: Preset['options'] = {}): string => canonicalJson(options);
