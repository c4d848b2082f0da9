import { screensOf } from '../games/index.ts';
import type { SetupFormProps } from '../match/screens.ts';
import { useApp } from '../ui/app.ts';
import { useDraftSetup } from '../ui/host.ts';

/** The setup being edited, and the way to change it. */
export function useDraft(game: string): SetupFormProps {
  const setup = useDraftSetup(game);
  return {
    setup: setup ?? screensOf(game).defaultSetup,
    onChange: (next) => useApp.setState({ draft: { meta: setup?.meta, ...next } }),
  };
}
