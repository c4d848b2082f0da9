import type { TableView } from '#shared/host/screen-view.ts';
import { LONGEST_TABLE_NAME, MOST_TABLES, tableName } from '#shared/party/party.ts';
import { t } from '#shared/text/index.ts';
import { useState, type ReactNode } from 'react';
import { showTables } from '../../match/client.ts';
import { send, useHost } from '../../ui/host.ts';
import { Page } from '../../ui/Page.tsx';
import { tablesInPlay } from './busy.ts';
import './tables-page.css';

function TableRow({ table, removable }: { table: TableView; removable: boolean }): ReactNode {
  const { number, playing } = table;
  const [name, setName] = useState(table.name ?? '');
  const stock = tableName({ number });
  function rename(typed: string): void {
    setName(typed);
    send({ type: 'name-table', table: number, name: typed });
  }
  return (
    <li role="group" aria-label={stock}>
      <b>{number}</b>
      <input
        aria-label={t('Name')}
        placeholder={stock}
        maxLength={LONGEST_TABLE_NAME}
        spellCheck={false}
        value={name}
        onChange={({ target }) => rename(target.value)}
      />
      <span className="name faint">{playing?.over === false ? t('In play') : t('Free')}</span>
      <button
        aria-disabled={!removable || playing?.over === false}
        onClick={() => send({ type: 'remove-table', table: number })}
      >
        {t('Remove')}
      </button>
    </li>
  );
}

export function TablesPage(): ReactNode {
  const tables = useHost((host) => host.tables);
  const footer = (
    <span className="buttons">
      <button data-first aria-disabled={tables.length >= MOST_TABLES} onClick={() => send({ type: 'add-table' })}>
        {t('Add a table')}
      </button>
      <button
        className="primary"
        aria-disabled={tables.length < 2}
        onClick={() => tables.length > 1 && void showTables()}
      >
        {t('All tables')}
      </button>
    </span>
  );
  return (
    <Page title={t('Tables')} beside={<span className="faint">{tablesInPlay(tables)}</span>} footer={footer}>
      <p className="faint">
        {t('Each table has its own match and referee. One can be on screen while the others are real.')}
      </p>
      <ul className="table-rows">
        {tables.map((table) => (
          <TableRow key={table.number} table={table} removable={tables.length > 1} />
        ))}
      </ul>
    </Page>
  );
}
