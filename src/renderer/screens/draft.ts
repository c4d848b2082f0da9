import { screensOf } from '../games/index.ts';
import type { SetupFormProps } from '../match/screens.ts';
import { useDraftSetup } from '../party/tables/busy.ts';
import { useApp } from '../ui/app.ts';
import { useHost } from '../ui/host.ts';

/** The setup being edited, and the way to change it. */
export function useDraft(game: string): SetupFormProps {
  // The screen can hold only one match, so on a night of several tables a game starts out real.
  const real = useHost(({ tables }) => tables.length > 1);
  const setup = useDraftSetup(game) ?? { ...screensOf(game).defaultSetup, ...(real && { meta: { real } }) };
  return {
    setup,
    onChange: (next) => useApp.setState({ draft: { meta: setup.meta, ...next } }),
  };
}
