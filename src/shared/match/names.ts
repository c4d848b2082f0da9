import { sumBy, takeWhile } from 'es-toolkit';
import type { Setup } from '../engine/record.ts';
import type { Player } from '../engine/rules.ts';
import { nth } from '../lists.ts';
import { ownWording } from '../text/index.ts';

export const LONGEST_NAME = 40;

const letters = new Intl.Segmenter();

/** Widths are in units of a usual small letter. */
const WIDEST_NAME = 15;
const ELLIPSIS_WIDTH = 1.5;

/** What tells namesakes apart, as in "Ann (2)". */
const NUMBER = / \(\d{1,2}\)$/;

function widthOf(letter: string): number {
  if (/^[fijlrtI .,'’()-]/.test(letter)) return 0.65;
  if (/^[MW@%ÆŒЖШЩЮ\u{2000}-\u{10FFFF}]/u.test(letter)) return 2;
  if (/^[mwæœжшщю]/.test(letter)) return 1.6;
  return /^\p{Lu}/u.test(letter) ? 1.25 : 1;
}

const lettersOf = (text: string): string[] => [...letters.segment(text)].map(({ segment }) => segment);

/** A wide name is cut short, so that it cannot push the rest of a sentence off the screen. */
export function shortName(name: string): string {
  if (name.length <= WIDEST_NAME / 2) return name;
  if (sumBy(lettersOf(name), widthOf) <= WIDEST_NAME) return name;
  const [number = ''] = NUMBER.exec(name) ?? [];
  let room = WIDEST_NAME - ELLIPSIS_WIDTH - sumBy(lettersOf(number), widthOf);
  const kept = takeWhile(lettersOf(name), (letter) => (room -= widthOf(letter)) >= 0);
  return `${kept.join('').trimEnd()}…${number}`;
}

export const nameOf = ({ players }: Setup, player: Player): string => shortName(nth(players, player).name);

/** "Ann, Ben and Cleo" */
export const namesOf = (setup: Setup, players: readonly Player[], { list } = ownWording()): string =>
  list(players.map((player) => nameOf(setup, player)));

export const defaultName = (player: Player, { t } = ownWording()): string =>
  t('Player {number}', { number: player + 1 });
