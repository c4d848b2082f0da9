import { isBeerDie, placeOf, type Line } from '#shared/party/standings.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { showPage } from '../../app-store.ts';
import { FIGURES } from './figures.ts';
import { LinePage } from './LinePage.tsx';
import { useView, type Board } from './view.ts';
import { Who } from './Who.tsx';
import './standings.css';

interface StandingsProps {
  label: string;
  board: Board;
  /** Those of the board's lines to show. */
  rows: Line[];
}

export function Standings({ label, board, rows }: StandingsProps): ReactNode {
  const opened = useView((view) => view.opened);
  const hasBeerDie = board.matches.some(({ game }) => isBeerDie(game));
  const figures = FIGURES.filter(({ beerDie }) => hasBeerDie || !beerDie);
  function open(line: Line): void {
    useView.setState({ opened: line.key });
    showPage(<LinePage line={line} board={board} />);
  }
  return (
    <div className="board-scroll">
      <table className="board-table" aria-label={label}>
        <thead>
          <tr>
            <th scope="col" aria-label={t('Place')}>
              #
            </th>
            <th scope="col">{t('Name')}</th>
            {figures.map(({ title }) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((line) => {
            const place = placeOf(line, board.lines);
            return (
              <tr key={line.key} data-place={line.wins > 0 ? place : undefined}>
                <td>
                  <span className="board-place">{place}</span>
                </td>
                <th scope="row">
                  <button data-first={line.key === opened || undefined} onClick={() => open(line)}>
                    <Who people={line.people} />
                  </button>
                </th>
                {figures.map(({ title, of, format }) => (
                  <td key={title}>{format(of(line))}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
