import { nightName } from '#shared/party/nights.ts';
import type { Night } from '#shared/party/party.ts';
import { t } from '#shared/text/index.ts';
import { countBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import { showPage } from '../../ui/app.ts';
import { useParty } from '../../ui/host.ts';
import { Page } from '../../ui/Page.tsx';
import { usePaged } from '../../ui/paging.tsx';
import { when } from '../board/format.ts';
import '../board/history.css';
import { useSummaries } from '../summaries.ts';
import { NightPage } from './NightPage.tsx';
import './nights.css';

const NIGHTS_A_PAGE = 7;

/** The night whose page was open, which has the focus again afterwards. */
let lastOpened: string | undefined;

function open({ id }: Night): void {
  lastOpened = id;
  showPage(<NightPage id={id} />);
}

/** Tonight, and then the others from the newest. */
export function NightsPage(): ReactNode {
  const nights = useParty((party) => party.nights).toReversed();
  const summaries = useSummaries('all');
  const matches = countBy(summaries ?? [], ({ night }) => night ?? '');
  const { shown, pager } = usePaged(
    nights,
    NIGHTS_A_PAGE,
    nights.findIndex(({ id }) => id === lastOpened),
  );
  return (
    <Page title={t('Nights')} footer={pager}>
      <ol className="history-list nights-list" aria-label={t('Nights')}>
        {shown.map((night) => (
          <li key={night.id}>
            <button data-first={night.id === lastOpened || undefined} onClick={() => open(night)}>
              <span className="history-what">
                <b className="name">{nightName(night)}</b> <small>{when(night.startedAt)}</small>
              </span>{' '}
              <span className="history-won">
                {[night === nights[0] && t('Tonight'), night.tournament && t('Tournament')]
                  .filter((mark) => typeof mark === 'string')
                  .join(' · ')}
              </span>{' '}
              <strong>
                {summaries &&
                  t('{matches, plural, one {# match} other {# matches}}', { matches: matches[night.id] ?? 0 })}
              </strong>
            </button>
          </li>
        ))}
      </ol>
    </Page>
  );
}
