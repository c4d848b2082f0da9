import { refuse, type Refusal } from '../../engine/rules.ts';
import { nth, range } from '../../lists.ts';
import { t } from '../../text/index.ts';
import { COLOURS, FULL_CAN, HOUSE, type BembelOptions, type BembelState, type Colour } from './types.ts';

const MOST_PER_COLOUR = 4;
export const MOST_PLAYERS = MOST_PER_COLOUR * COLOURS.length;

export const defaultColour = (player: number): Colour => nth(COLOURS, player % COLOURS.length);

const crowd = (colours: Colour[]): number =>
  Math.max(...COLOURS.map((colour) => colours.filter((each) => each === colour).length));

/** A house has four squares, which players who share a colour but not its cans must share too. */
export const mostCans = (mode: BembelOptions['mode'], colours: Colour[]): number =>
  mode === 'each' ? Math.floor(HOUSE / crowd(colours)) : HOUSE;

export function start(playerCount: number, options: BembelOptions): BembelState | Refusal {
  const { mode } = options;
  const most = mode === 'classic' ? COLOURS.length : MOST_PLAYERS;
  if (playerCount < 2 || playerCount > most)
    return refuse(t('This mode takes 2 to {most} players, not {count}.', { most, count: playerCount }));

  const players = range(playerCount);
  const colours = options.colours ?? players.map(defaultColour);
  if (colours.length !== playerCount) return refuse(t('Name exactly one colour for each player.'));
  if (mode === 'classic' && crowd(colours) > 1)
    return refuse(t('In a classic match every player needs a colour of their own.'));
  if (crowd(colours) > MOST_PER_COLOUR)
    return refuse(t('At most {most} players can share a colour.', { most: MOST_PER_COLOUR }));
  if (mode === 'groups' && new Set(colours).size < 2) return refuse(t('Groups need at least two colours.'));

  const room = mostCans(mode, colours);
  const { cans = room } = options;
  if (cans > room)
    return refuse(
      t('Players who share a colour hold at most {most} cans between them, so {each} each here.', {
        most: HOUSE,
        each: room,
      }),
    );

  const owners =
    mode === 'each'
      ? colours.map((colour, player) => ({ colour, players: [player] }))
      : COLOURS.filter((colour) => colours.includes(colour)).map((colour) => ({
          colour,
          players: players.filter((player) => colours[player] === colour),
        }));
  return {
    mode,
    sides: owners.map((owner) => ({ ...owner, cans: range(cans).map(() => ({ at: 'depot', ml: FULL_CAN })) })),
    phase: { awaiting: 'opening', rivals: players, faces: [] },
    movers: owners.map((owner) => nth(owner.players, 0)),
    drunk: players.map(() => 0),
  };
}
