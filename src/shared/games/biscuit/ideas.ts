import { entries } from './log';
import type { BiscuitState } from './types';

/** Harmless, and short enough for the standing list. */
const IDEAS = [
  'No first names',
  'No pointing',
  'No swearing',
  'Never say “dice”',
  'No elbows on the table',
  'Bow to the Biscuit',
  'No questions',
  'Talk like a pirate',
  'Never say “yes”',
  'Thank the roller',
  'No phones',
  'Whisper on your turn',
  'No numbers out loud',
  'Applaud every double',
  'No saying “sorry”',
  'Hum while you roll',
];

/** The ideas that are not rules yet, or all of them once they are used up. */
export function freshIdeas({ rules }: BiscuitState): string[] {
  const taken = new Set(entries(rules));
  const fresh = IDEAS.filter((idea) => !taken.has(idea));
  return fresh.length > 0 ? fresh : IDEAS;
}
