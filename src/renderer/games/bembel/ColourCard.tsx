import type { Setup } from '#shared/engine/record.ts';
import type { Player } from '#shared/engine/rules.ts';
import { saved } from '#shared/games/bembel/board.ts';
import type { BembelState, Colour } from '#shared/games/bembel/types.ts';
import { nameOf } from '#shared/match/names.ts';
import type { ReactNode } from 'react';
import { useWords } from '../../ui/host.ts';
import './colour-card.css';
import { Cans, Emblem, tint } from './icons.tsx';
import { LIVERY } from './scene/livery.ts';
import { worth } from './words.ts';

interface ColourCardProps {
  colour: Colour;
  state: BembelState;
  setup: Setup;
  turn: Player;
}

/** Who plays a colour and how their cans stand, beside its depot. */
export function ColourCard({ colour, state, setup, turn }: ColourCardProps): ReactNode {
  const words = useWords();
  const sides = state.sides.filter((side) => side.colour === colour);
  if (sides.length === 0) return null;
  const active = sides.some(({ players }) => players.includes(turn));
  const numbered = new Set(state.sides.map((side) => side.colour)).size < state.sides.length;
  return (
    <section
      className={`colour-card ${colour}`}
      style={tint(colour)}
      aria-label={LIVERY[colour].name}
      aria-current={active}
    >
      <h3>
        <Emblem colour={colour} /> {LIVERY[colour].name}
      </h3>
      {sides.map((side) => (
        <div key={side.players[0]} className={sides.length > 1 ? 'side shared' : 'side'}>
          {side.players.map((player) => (
            <p key={player} className="name" aria-current={player === turn}>
              {numbered && <b>{player + 1}</b>} {nameOf(setup, player)}
            </p>
          ))}
          <p className="stock">
            <Cans cans={side.cans} /> {sides.length === 1 && <span>{worth(saved(side), words)}</span>}
          </p>
        </div>
      ))}
    </section>
  );
}
