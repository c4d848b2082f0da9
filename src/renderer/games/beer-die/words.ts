import type { Setup } from '#shared/engine/record.ts';
import type { Player } from '#shared/engine/game.ts';
import type { Team } from '#shared/games/beer-die/teams.ts';
import { t } from '#shared/text/index.ts';
import { nameOf } from '../../match/words.ts';

export const teamLabel = (team: Team): string => t('Team {number}', { number: team + 1 });

export const caughtBy = (setup: Setup, defender: Player): string =>
  t('Caught by {name}', { name: nameOf(setup, defender) });
