import { t } from '#shared/text/index.ts';
import { delay } from 'es-toolkit';
import { lazy, Suspense, useEffect, useRef, useState, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { notify, useApp } from '../ui/app.ts';
import { useHost } from '../ui/host.ts';

/** The menu's head start, to be drawn before three.js competes with it. */
const MENU_FIRST_MS = 100;

// The menu takes input while three.js is still loading.
const Backdrop = lazy(async () => {
  await delay(MENU_FIRST_MS);
  // A scene may paint a name whose letters are in the font's second file.
  const [module] = await Promise.all([import('./Backdrop.tsx'), document.fonts.load('1em "Alfa Slab One"', 'Ł')]);
  return { default: module.Backdrop };
});

/** Asked only after a failure, since a spare context would slow every launch. */
function hasWebGl(): boolean {
  const context = document.createElement('canvas').getContext('webgl2');
  context?.getExtension('WEBGL_lose_context')?.loseContext();
  return context !== null;
}

/** Takes the place of the scene on a computer that cannot draw one. */
function Without3d(): ReactNode {
  const onScreen = useHost(({ match }) => (match && !match.real ? match.id : undefined));
  useEffect(() => notify(t('This computer cannot show 3D. Refereeing a real table works all the same.')), []);
  useEffect(() => {
    if (onScreen) notify(t('Playing on screen needs 3D to show the table and the dice. Play at a real table instead.'));
  }, [onScreen]);
  return null;
}

/** The screens work without the scene, so nothing that goes wrong in it may reach them. */
export function GuardedBackdrop(): ReactNode {
  const [possible, setPossible] = useState(true);
  const hasDrawn = useRef(false);
  const place = useApp((app) => app.place);
  const matchId = useHost(({ match }) => match?.id);
  function failed(): void {
    // While a graphics driver is being reset, even a computer that has WebGL denies it.
    if (hasDrawn.current || hasWebGl())
      notify(t('The 3D scene failed. Play goes on, and Plunk tries it again with the next match.'));
    else setPossible(false);
  }
  if (!possible) return <Without3d />;
  return (
    <ErrorBoundary fallback={null} onError={failed} resetKeys={[place, matchId]}>
      <Suspense>
        <Backdrop onCreated={() => (hasDrawn.current = true)} />
      </Suspense>
    </ErrorBoundary>
  );
}
