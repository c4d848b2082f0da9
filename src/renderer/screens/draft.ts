import type { GameId } from '#shared/games/ids.ts';
import { draftOf, useApp } from '../app-store.ts';
import { screensOf } from '../games/index.ts';
import type { SetupFormProps } from '../games/screens.ts';

/** The setup being edited, and the way to change it. */
export function useDraft(game: GameId): SetupFormProps {
  const setup = useApp((app) => draftOf(app, game));
  return {
    setup: setup ?? screensOf(game).defaultSetup,
    onChange: (next) => useApp.setState({ draft: { meta: setup?.meta, ...next } }),
  };
}
