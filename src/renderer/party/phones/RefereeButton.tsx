import { tableName } from '#shared/party/party.ts';
import { t } from '#shared/text/index.ts';
import { useState, type ReactNode } from 'react';
import { send, useHost } from '../../ui/host.ts';
import { Question } from '../people/Question.tsx';

/** With one table it is a switch. With several it asks which, and then names it. */
export function RefereeButton({
  phone,
  name,
  referees,
}: {
  phone: string;
  name: string;
  referees?: number;
}): ReactNode {
  const tables = useHost((host) => host.tables);
  const [asking, setAsking] = useState(false);
  const own = tables.find(({ number }) => number === referees);
  function give(table: number | undefined): void {
    send({ type: 'set-referee', phone, table });
    setAsking(false);
  }
  return (
    <>
      <button
        aria-pressed={own !== undefined}
        onClick={() => (tables.length > 1 ? setAsking(true) : give(own ? undefined : tables[0]?.number))}
      >
        <bdi className="name phones-table">{own && tables.length > 1 ? tableName(own) : t('Referee')}</bdi>
      </button>
      {asking && (
        <Question
          title={t('Which table does {name} referee?', { name })}
          footer={<button onClick={() => give(undefined)}>{t('No table')}</button>}
          onClose={() => setAsking(false)}
        >
          <div className="people-picks">
            {tables.map((table) => (
              <button key={table.number} data-first aria-pressed={table === own} onClick={() => give(table.number)}>
                <bdi className="name">{tableName(table)}</bdi>
              </button>
            ))}
          </div>
        </Question>
      )}
    </>
  );
}
