import { useApp } from '../app-store.ts';
import { screensOf } from '../games/index.ts';
import { callOf } from '../games/calls.ts';
import { dryly } from '../language.ts';
import { isDryStep } from '../party/care/index.ts';
import { playCall } from '../sound/sounds.ts';
import type { Beat, Call } from './beats.ts';
import { latestView, proceed, startMatch, type LatestView } from './client.ts';
import { dropBeat, lengthOf, playBeat } from './playback.ts';
import { useMatch, useWatching, type Shown } from './store.ts';

const DEMO_RESULT: Beat = { seconds: 8 };

/** Time to read a call before automatic play moves on. */
const toRead = (call: Call | undefined): Beat => ({
  seconds: call?.seconds ?? (call?.loud ? 2.2 : call?.detail ? 0.9 : 0.3),
});

const isCurrent = (view: LatestView): boolean => latestView.getState() === view;

function amend(change: Partial<Shown>): void {
  useMatch.setState((shown) => shown && { ...shown, ...change }, true);
}

/** A throw can take several steps, and one press skips them all. */
let skipping = false;

async function playBack(view: LatestView, beats: Beat[]): Promise<void> {
  for (const beat of beats) {
    if (skipping && !beat.realTime) continue;
    amend({
      beat,
      ...(beat.reveals && { state: view.state, staged: view.state }),
      ...(beat.call !== undefined && { call: beat.call ?? undefined }),
    });
    const skipped = await playBeat(beat);
    if (!isCurrent(view)) return;
    skipping = skipped;
  }
}

/** Plays back the step that led to `view`, shows its result, and then asks for the next if no person is due. */
async function present(view: LatestView): Promise<void> {
  const { happened, encore } = view;
  const screens = screensOf(view.setup.game);
  const last = happened && useMatch.getState();
  skipping &&= last?.view.live === true;
  const staged = happened?.before ?? view.state;
  // A call that concerns only those who play dry is worded neutrally, wherever in the playback it shows.
  const worded = <Words>(word: () => Words): Words => (isDryStep(view) ? dryly(word) : word());
  const call = worded(() => callOf(view));
  const automatic = view.next === 'automatic' || (view.replay !== undefined && view.canRedo && useWatching.getState());
  const settled = { state: view.state, call, ready: !automatic };
  const planned = worded(() => (encore ? screens.encore?.(view) : happened && screens.beats(view))) ?? [];
  const beats = planned.filter((beat) => lengthOf(beat) > 0);

  if (beats.length > 0 || view.live) {
    const lagging = view.real ? settled : { state: staged, call: last?.call, ready: false };
    useMatch.setState({ view, staged, ...lagging }, true);
    await playBack(view, beats);
    if (!isCurrent(view)) return;
    if (view.live) return proceed(view);
    amend({ ...settled, staged: view.state, beat: undefined });
  } else {
    useMatch.setState({ view, staged: view.state, ...settled }, true);
  }
  if (happened && call && useApp.getState().settings.speed !== 'top')
    playCall(view.outcome ? 'win' : call.loud ? 'loud' : 'plain');
  if (automatic) {
    await playBeat(toRead(call));
    if (isCurrent(view)) proceed(view);
  } else if (view.outcome && useApp.getState().demo) {
    await playBeat(DEMO_RESULT);
    if (isCurrent(view)) await startMatch(view.setup);
  }
}

export function presentViews(): void {
  latestView.subscribe((view) => {
    dropBeat();
    if (view) void present(view);
    else useMatch.setState(undefined, true);
    if (!view) useWatching.setState(false, true);
  });
  useWatching.subscribe((playing) => {
    const shown = useMatch.getState();
    if (playing && shown?.ready) proceed(shown.view);
  });
}
