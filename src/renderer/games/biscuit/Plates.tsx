import type { Player } from '#shared/engine/rules.ts';
import { seated } from '#shared/games/biscuit/circle.ts';
import { biscuit } from '#shared/games/biscuit/rules.ts';
import { sum } from '#shared/lists.ts';
import { nameOf } from '#shared/match/names.ts';
import { botLevel } from '#shared/match/seats.ts';
import { t } from '#shared/text/index.ts';
import type { CSSProperties, ReactNode } from 'react';
import type { Asking } from './asking.ts';
import { BiscuitBadge, Glass, ThumbUp } from './icons.tsx';
import { revealed, type BiscuitMatch } from './match.ts';
import './plates.css';
import { plateSize, rem, spotOf } from './ring.ts';

/** Puts a plate's marks on the side that faces the table, and clear of its neighbours' marks. */
function inward(seat: number, seats: number): CSSProperties {
  const angle = (2 * Math.PI * seat) / seats;
  const [down, left] = [Math.cos(angle), Math.sin(angle)];
  if (Math.abs(down) < 0.75) return { [left > 0 ? 'left' : 'right']: '103%', top: '50%', translate: '0 -50%' };
  return { [down > 0 ? 'bottom' : 'top']: '110%', left: `${50 + 90 * left}%`, translate: '-50%' };
}

/** The names round the table, in seating order. While a question is open they are its buttons. */
export function Plates({ match, asking }: { match: BiscuitMatch; asking?: Asking }): ReactNode {
  const { state, view, round, thumbs = [] } = match;
  const seats = state.circle.length;
  const { width, height } = plateSize(seats);
  const turn = biscuit.turn(state)?.player;
  const drinksOf = (player: Player): number =>
    sum(revealed(match).map((event) => (event.type === 'drinks' && event.players.includes(player) ? event.drinks : 0)));
  const isByTheBook = (player: Player): boolean =>
    round?.servings.some((serving) => serving.player === player && serving.byTheBook) ?? false;
  const size = { '--width': rem(width), '--height': rem(height) } as CSSProperties;

  return (
    <ol className="plates" aria-label={t('Circle')} style={size}>
      {seated(state).map((player, seat) => {
        const { x, y } = spotOf(seat, seats);
        const name = nameOf(view.setup, player);
        const drinks = drinksOf(player);
        const isBot = botLevel(view.setup.players[player]) !== undefined;
        const gifts = asking?.prompt.choices.find((choice) => choice.player === player)?.count ?? 0;
        const thumb = thumbs.find((each) => each.player === player);
        const open = asking?.among.includes(player) ?? false;
        const classes = [
          drinks > 0 && 'drinking',
          asking && !open && 'barred',
          asking?.selected === player && 'selected',
        ];
        return (
          <li
            key={player}
            aria-label={name}
            aria-current={player === turn}
            className={classes.filter(Boolean).join(' ')}
            style={{ left: rem(x), top: rem(y) }}
          >
            <button
              className="plate"
              tabIndex={-1}
              disabled={!open}
              onPointerMove={() => open && asking?.selected !== player && asking?.select(player)}
              onClick={() => asking?.choose(player)}
            >
              <span className="name">{name}</span>
            </button>
            {player === state.biscuit && <BiscuitBadge />}
            <span className="marks" style={inward(seat, seats)}>
              {drinks > 0 && (
                <b key={view.step} className="drinks">
                  <Glass poured={isBot || isByTheBook(player)} /> {drinks}
                </b>
              )}
              {gifts > 0 && (
                <b key={`gifts ${gifts}`} className="gifts">
                  <Glass poured={isBot} /> +{gifts}
                </b>
              )}
              {thumb && (
                <b className="thumb">
                  <ThumbUp /> {seats <= 12 && t('{seconds, number, ::.00} s', { seconds: thumb.seconds })}
                </b>
              )}
            </span>
          </li>
        );
      })}
    </ol>
  );
}
