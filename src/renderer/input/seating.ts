import type { Player } from '#shared/engine/rules.ts';
import { create } from 'zustand';
import { isPad, sticks, type Controller } from './controllers.ts';

/** Who holds which controller. It lasts from one match to the next, for as long as the same people play. */
interface Seating {
  people: string;
  held: ReadonlyMap<Player, Controller>;
}

const useSeating = create<Seating>(() => ({ people: '', held: new Map() }));

const NOBODY = new Map<Player, Controller>();

/** `people` identifies those who play: with others, nobody has a controller yet. */
export const useControllers = (people: string): Seating['held'] => useSeating(() => controllersOf(people));

function controllersOf(people: string): Seating['held'] {
  const seating = useSeating.getState();
  return seating.people === people ? seating.held : NOBODY;
}

export function takeSeat(people: string, player: Player, controller: Controller): void {
  useSeating.setState((seating) => ({
    people,
    held: new Map(seating.people === people ? seating.held : []).set(player, controller),
  }));
}

export const leaveSeats = (): void => useSeating.setState({ held: NOBODY });

/** A pad may come back under another number, so a stranger takes over the seat of one that is unplugged. */
export function holderOf(controller: Controller): Player | undefined {
  const { people, held } = useSeating.getState();
  const seats = [...held];
  const own = seats.find(([, each]) => each === controller);
  if (own || !isPad(controller)) return own?.[0];
  const [orphan] = seats.find(([, each]) => isPad(each) && !sticks.has(each)) ?? [];
  if (orphan !== undefined) takeSeat(people, orphan, controller);
  return orphan;
}
