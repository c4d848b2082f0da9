import type { Setup } from '@shared/engine/record';
import type { Player } from '@shared/engine/game';
import type { Team } from '@shared/games/beer-die/teams';
import { t } from '@shared/text';
import { nameOf } from '../../match/words';

export const teamLabel = (team: Team): string => t('Team {number}', { number: team + 1 });

export const caughtBy = (setup: Setup, defender: Player): string =>
  t('Caught by {name}', { name: nameOf(setup, defender) });
