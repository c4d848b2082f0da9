import type { TableView } from '#shared/host/screen-view.ts';
import { t } from '#shared/text/index.ts';
import type { ReactNode } from 'react';
import { go } from '../match/client.ts';
import { PhonesPage } from '../party/phones/PhonesPage.tsx';
import { useChallengers, useComing } from '../party/tables/coming.ts';
import { TableCard } from '../party/tables/TableCard.tsx';
import { TonightPage } from '../party/TonightPage.tsx';
import { showPage, useApp } from '../ui/app.ts';
import { FocusGroup } from '../ui/FocusGroup.tsx';
import { useHost } from '../ui/host.ts';
import { Key } from '../ui/Key.tsx';
import { FreeTablePage } from './FreeTablePage.tsx';
import './overview.css';

/** The table that was chosen last, which has the focus again afterwards. */
let lastChosen: number | undefined;

function open(table: TableView): void {
  lastChosen = table.number;
  if (table.playing) void go({ type: 'show', table: table.number });
  else showPage(<FreeTablePage table={table} />);
}

const toMenu = (): void => useApp.setState({ home: 'menu' });

/** Every table at once. Choosing one brings up its match, which the keys and pads then referee. */
export function Overview(): ReactNode {
  const tables = useHost((host) => host.tables);
  const [coming] = useComing();
  const challengers = useChallengers();
  const first = tables.find(({ number }) => number === lastChosen) ?? tables[0];
  const columns = tables.length <= 3 ? tables.length : Math.ceil(Math.sqrt(tables.length));
  return (
    <FocusGroup label={t('All tables')} className="overview" onBack={toMenu}>
      <ul style={{ gridTemplateColumns: `repeat(${columns}, 1fr)` }}>
        {tables.map((table) => (
          <li key={table.number}>
            <TableCard
              table={table}
              next={table.playing?.contest === challengers?.contest ? challengers?.names : undefined}
              first={table === first}
              onChoose={() => open(table)}
            />
          </li>
        ))}
      </ul>
      <footer>
        <button onClick={toMenu}>
          <Key command="back" /> {t('Menu')}
        </button>
        <button onClick={() => showPage(<TonightPage />)}>{t('Tonight')}</button>
        <button onClick={() => showPage(<PhonesPage />)}>{t('Phones')}</button>
        <p className="name">{coming && t('Next: {team}', { team: coming.teams })}</p>
      </footer>
    </FocusGroup>
  );
}
