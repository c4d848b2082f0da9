import { shortName } from '#shared/match/names.ts';
import type { Tie } from '#shared/party/bracket.ts';
import type { Person } from '#shared/party/person.ts';
import type { Format } from '#shared/party/tournament.ts';
import type { UpNext } from '#shared/party/up-next.ts';
import { t } from '#shared/text/index.ts';
import { chunk } from 'es-toolkit';

export const FORMAT_NAMES: Record<Format, string> = {
  single: t('Single elimination'),
  double: t('Double elimination'),
  'round-robin': t('Round robin'),
};

/** Cut short, so that both fit in a sentence. */
export const pairName = (people: readonly Person[]): string =>
  people.map(({ name }) => shortName(name)).join(' & ') || t('Nobody left');

/** Cut short, so that all four fit on a button. */
export const endNames = ({ setup }: UpNext): string[] =>
  chunk(setup.players, 2).map((end) => end.map(({ name }) => shortName(name)).join(' & '));

export function roundName(format: Format, ties: readonly Tie[], { stage, round }: Tie): string {
  const roundsAfter = Math.max(...ties.map((tie) => (tie.stage === stage ? tie.round : 0))) - round;
  if (stage === 'final') return round === 1 ? t('Grand final') : t('Deciding match');
  if (stage === 'lower') return roundsAfter === 0 ? t('Losers’ final') : t('Losers’ round {round}', { round });
  if (stage === 'upper' && roundsAfter === 0) return format === 'single' ? t('Final') : t('Winners’ final');
  if (format === 'single' && roundsAfter === 1) return t('Semi-finals');
  if (format === 'single' && roundsAfter === 2) return t('Quarter-finals');
  return t('Round {round}', { round });
}
