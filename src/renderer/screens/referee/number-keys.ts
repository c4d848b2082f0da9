import { usePresses } from '../../input/presses.ts';
import type { ShownMatch } from '../../match/shown.ts';
import { closePages, useApp, type Page } from '../../ui/app.ts';
import { send } from '../../ui/host.ts';

/** Pages that hold nothing half done, and so give way to a throw. */
const GIVE_WAY: Page['name'][] = ['pause', 'rules', 'referee', 'settings'];

/** At a real table the number keys count at once, whatever is on the screen. */
export function useNumberKeys(match: ShownMatch | undefined): void {
  usePresses(({ digit, button }) => {
    const { pages } = useApp.getState();
    if (!match?.view.real || !digit || button !== undefined || !pages.every(({ name }) => GIVE_WAY.includes(name)))
      return false;
    if (pages.length > 0) closePages();
    send({ type: 'press-key', key: digit - 1 });
    return true;
  }, 'fallback');
}
