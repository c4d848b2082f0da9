import type { Setup } from '@shared/engine/record';
import type { Player } from '@shared/engine/game';
import { STANDING } from '@shared/games/beer-die/numbers';
import type { Team } from '@shared/games/beer-die/teams';
import { t } from '@shared/text';
import { nameOf } from '../../match/words';

export const teamLabel = (team: Team): string => t('Team {number}', { number: team + 1 });

export const caughtBy = (setup: Setup, defender: Player): string =>
  t('Caught by {name}', { name: nameOf(setup, defender) });

/** The book's forfeit is translated. A table's own stays as it was typed. */
export const forfeitWords = (forfeit: string): string => (forfeit === STANDING.forfeit ? t('sing a chorus') : forfeit);
