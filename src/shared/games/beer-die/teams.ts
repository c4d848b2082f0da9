import { refuse, type Player, type Refusal } from '../../engine/rules.ts';
import { t } from '../../text/index.ts';

export const PLAYERS = [0, 1, 2, 3] as const;
export const TEAMS = [0, 1] as const;
export type Team = (typeof TEAMS)[number];

export type ByTeam<Value> = [Value, Value];

// Players 0 and 1 stand at one end, across from 2 and 3.
export const teamOf = (player: Player): Team => (player < 2 ? 0 : 1);
export const membersOf = (team: Team): Player[] => (team === 0 ? [0, 1] : [2, 3]);
export const partnerOf = (player: Player): Player => (player % 2 === 0 ? player + 1 : player - 1);
export const oppositeOf = (player: Player): Player => (player + 2) % PLAYERS.length;
export const otherTeam = (team: Team): Team => (team === 0 ? 1 : 0);

/** Whether a field names a player, and one who is not on this team. */
export const notOn = (team: Team, player: Player | undefined): boolean =>
  player !== undefined && teamOf(player) !== team;

export const withTeam = <Value>(pair: ByTeam<Value>, team: Team, value: Value): ByTeam<Value> =>
  team === 0 ? [value, pair[1]] : [pair[0], value];

export const addTo = (pair: ByTeam<number>, team: Team, amount: number): ByTeam<number> =>
  withTeam(pair, team, pair[team] + amount);

export const hasWon = (
  score: ByTeam<number>,
  team: Team,
  { target, margin }: { target: number; margin: number },
): boolean => score[team] >= target && score[team] - score[otherTeam(team)] >= margin;

export const wrongHeadcount = (playerCount: number): Refusal | undefined =>
  playerCount === PLAYERS.length
    ? undefined
    : refuse(t('Beer Die takes {needed} players, not {count}.', { needed: PLAYERS.length, count: playerCount }));

export const opponentsOf = (player: Player): Player[] => membersOf(otherTeam(teamOf(player)));
