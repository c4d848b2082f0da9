import { placeOf, ranksThrows, type BoardRow } from '#shared/party/standings.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { showPage } from '../../ui/app.ts';
import { FIGURES } from './figures.ts';
import { RowPage } from './RowPage.tsx';
import './standings.css';
import { useView, type Board } from './view.ts';
import { Who } from './Who.tsx';

interface StandingsProps {
  label: string;
  board: Board;
  /** Those of the board's rows to show. */
  rows: BoardRow[];
}

export function Standings({ label, board, rows }: StandingsProps): ReactNode {
  const opened = useView((view) => view.opened);
  const hasThrows = board.matches.some(ranksThrows);
  const figures = FIGURES.filter(({ ofThrows }) => hasThrows || !ofThrows);
  function open(row: BoardRow): void {
    useView.setState({ opened: row.key });
    showPage(<RowPage row={row} board={board} />);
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
          {rows.map((row) => {
            const place = placeOf(row, board.rows);
            return (
              <tr key={row.key} data-place={row.wins > 0 ? place : undefined}>
                <td>
                  <span className="board-place">{place}</span>
                </td>
                <th scope="row">
                  <button data-first={row.key === opened || undefined} onClick={() => open(row)}>
                    <Who people={row.people} />
                  </button>
                </th>
                {figures.map(({ title, of, format }) => (
                  <td key={title}>{format(of(row))}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
