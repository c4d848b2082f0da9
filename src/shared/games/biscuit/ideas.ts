import type { Wording } from '../../text/index.ts';
import { entries } from './growing-list.ts';
import type { BiscuitState } from './types.ts';

/** Rules to suggest: harmless, and short enough for the list of rules on screen. */
const ideas = ({ t }: Wording): string[] => [
  t('No first names'),
  t('No pointing'),
  t('No swearing'),
  t('Never say “dice”'),
  t('No elbows on the table'),
  t('Bow to the Biscuit'),
  t('No questions'),
  t('Talk like a pirate'),
  t('Never say “yes”'),
  t('Thank the roller'),
  t('No phones'),
  t('Whisper on your turn'),
  t('No numbers out loud'),
  t('Applaud every double'),
  t('No saying “sorry”'),
  t('Hum while you roll'),
];

/** The ideas that are not rules yet, or all of them once they are used up. */
export function freshIdeas({ rules }: BiscuitState, words: Wording): string[] {
  const taken = new Set(entries(rules));
  const fresh = ideas(words).filter((idea) => !taken.has(idea));
  return fresh.length > 0 ? fresh : ideas(words);
}
