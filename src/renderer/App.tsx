import { Fragment, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { useApp, type Page } from './app-store';
import { useMatch, type Shown } from './match/store';
import { TakeSeats } from './match/TakeSeats';
import { Idle } from './party/Idle';
import { EntryPage } from './referee/EntryPage';
import { RealTable } from './referee/RealTable';
import { RefereePage } from './referee/RefereePage';
import { GuardedBackdrop } from './screens/GuardedBackdrop';
import { HouseRulesPage } from './screens/HouseRulesPage';
import { LayoutPage } from './screens/LayoutPage';
import { MatchScreen } from './screens/MatchScreen';
import { Menu } from './screens/Menu';
import { Mishap } from './screens/Mishap';
import { PausePage } from './screens/PausePage';
import { RulesPage } from './screens/RulesPage';
import { SettingsPage } from './screens/SettingsPage';
import { SetupPage } from './screens/SetupPage';
import { Notices } from './ui/Notices';
import { OnScreenKeys } from './ui/OnScreenKeys';

function pageFor(page: Page, match: Shown | undefined): ReactNode {
  switch (page.name) {
    case 'setup':
      return <SetupPage game={page.game} />;
    case 'rules':
      return <RulesPage game={page.game} rule={page.rule} />;
    case 'settings':
      return <SettingsPage />;
    case 'house-rules':
      return <HouseRulesPage game={page.game} />;
    case 'layout':
      return <LayoutPage game={page.game} />;
    case 'referee':
      return match && <RefereePage match={match} />;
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
  return (
    <RealTable match={match}>
      <GuardedBackdrop />
      <ErrorBoundary FallbackComponent={Mishap}>
        {page ? (
          <Fragment key={pages.length}>{pageFor(page, match)}</Fragment>
        ) : match ? (
          <MatchScreen key={match.view.id} match={match} />
        ) : (
          <Menu />
        )}
        <Idle />
        <OnScreenKeys />
      </ErrorBoundary>
      <Notices />
    </RealTable>
  );
}
