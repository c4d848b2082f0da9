import { Fragment, lazy, Suspense, type ReactNode } from 'react';
import { useApp, type Page } from './app-store';
import { useMatch, type Shown } from './match/store';
import { TakeSeats } from './match/TakeSeats';
import { Idle } from './party/Idle';
import { EntryPage } from './referee/EntryPage';
import { RealTable } from './referee/RealTable';
import { RefereePage } from './referee/RefereePage';
import { LayoutPage } from './screens/LayoutPage';
import { MatchScreen } from './screens/MatchScreen';
import { Menu } from './screens/Menu';
import { PausePage } from './screens/PausePage';
import { RulesPage } from './screens/RulesPage';
import { SettingsPage } from './screens/SettingsPage';
import { HouseRules, SetupPage } from './screens/SetupPage';
import { Notices } from './ui/Notices';
import { OnScreenKeys } from './ui/OnScreenKeys';

// The menu takes input while three.js is still loading. Scenes paint text, so they wait for the fonts.
const Backdrop = lazy(async () => {
  const fonts = ['1em "Alfa Slab One"', '800 1em "Nunito Variable"'].map((font) => document.fonts.load(font));
  const [module] = await Promise.all([import('./screens/Backdrop'), ...fonts]);
  return { default: module.Backdrop };
});

function pageFor(page: Page, match: Shown | undefined): ReactNode {
  switch (page.name) {
    case 'setup':
      return <SetupPage game={page.game} />;
    case 'rules':
      return <RulesPage game={page.game} rule={page.rule} />;
    case 'settings':
      return <SettingsPage />;
    case 'house-rules':
      return <HouseRules game={page.game} />;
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
      <Suspense>
        <Backdrop />
      </Suspense>
      {page ? (
        <Fragment key={pages.length}>{pageFor(page, match)}</Fragment>
      ) : match ? (
        <MatchScreen key={match.view.id} match={match} />
      ) : (
        <Menu />
      )}
      <Idle />
      <OnScreenKeys />
      <Notices />
    </RealTable>
  );
}
