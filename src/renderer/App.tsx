import { Fragment, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useMatch, type ShownMatch } from './match/shown.ts';
import { TakeSeats } from './match/TakeSeats.tsx';
import { Idle } from './party/Idle.tsx';
import { NewNightQuestion } from './party/nights/NewNightQuestion.tsx';
import { GuardedBackdrop } from './screens/GuardedBackdrop.tsx';
import { HouseRulesPage } from './screens/HouseRulesPage.tsx';
import { LayoutPage } from './screens/LayoutPage.tsx';
import { MatchScreen } from './screens/MatchScreen.tsx';
import { Menu } from './screens/Menu.tsx';
import { Mishap } from './screens/Mishap.tsx';
import { Overview } from './screens/Overview.tsx';
import { PausePage } from './screens/PausePage.tsx';
import { EntryPage } from './screens/referee/EntryPage.tsx';
import { useNumberKeys } from './screens/referee/number-keys.ts';
import { RefereePage } from './screens/referee/RefereePage.tsx';
import { RulesPage } from './screens/RulesPage.tsx';
import { SettingsPage } from './screens/SettingsPage.tsx';
import { SetupPage } from './screens/SetupPage.tsx';
import { useApp, type Page } from './ui/app.ts';
import { useHost } from './ui/host.ts';
import { Notices } from './ui/Notices.tsx';
import { OnScreenKeys } from './ui/OnScreenKeys.tsx';

function pageFor(page: Page, match: ShownMatch | undefined): ReactNode {
  switch (page.name) {
    case 'setup':
      return <SetupPage game={page.game} table={page.table} />;
    case 'rules':
      return <RulesPage game={page.game} rule={page.rule} />;
    case 'settings':
      return <SettingsPage />;
    case 'house-rules':
      return <HouseRulesPage game={page.game} />;
    case 'layout':
      return <LayoutPage game={page.game} />;
    case 'referee':
      return match && <RefereePage view={match.view} />;
    case 'entry':
      return match && <EntryPage view={match.view} index={page.index} type={page.type} />;
    case 'own':
      return page.content;
    case 'pause':
      return <PausePage />;
    case 'seats':
      return <TakeSeats setup={page.setup} required={page.required} />;
  }
}

export function App(): ReactNode {
  const pages = useApp((app) => app.pages);
  const page = pages.at(-1);
  const match = useMatch();
  const home = useApp((app) => app.home);
  const showsTables = useHost(({ tables }) => tables.length > 1) && home === 'tables';
  const asksNewNight = useHost((host) => host.asksNewNight);
  useNumberKeys(match);
  return (
    <>
      <GuardedBackdrop />
      <ErrorBoundary FallbackComponent={Mishap}>
        {page ? (
          <Fragment key={pages.length}>{pageFor(page, match)}</Fragment>
        ) : match ? (
          <MatchScreen key={match.view.id} match={match} />
        ) : asksNewNight ? (
          <NewNightQuestion />
        ) : showsTables ? (
          <Overview />
        ) : (
          <Menu />
        )}
        <Idle />
        <OnScreenKeys />
      </ErrorBoundary>
      <Notices />
    </>
  );
}
