import type { Team } from '#shared/games/beer-die/teams.ts';
import { t } from '#shared/text/index.ts';

export const teamLabel = (team: Team): string => t('Team {number}', { number: team + 1 });
