import { latestView, send } from '../match/client.ts';
import { useMatch } from '../match/store.ts';

/** A throw in the air has no result to give away, because it is recorded only when it is over. */
function hasShown(step: number): boolean {
  const shown = useMatch.getState();
  if (!shown || shown.view.step > step) return true;
  return shown.view.step === step && (shown.view.live || shown.state === shown.view.state);
}

/** Waits until the TV has shown all that the host has recorded by now. */
export function onceShown(act: () => void): void {
  if (!latestView.getState()) return act();
  // This sends nothing. It stands in line, so as to hear of a step whose answer is still on its way.
  send(({ step }) => {
    const check = (): void => {
      if (!hasShown(step)) return;
      stop();
      act();
    };
    const stop = useMatch.subscribe(check);
    check();
    return undefined;
  });
}
