import type { MatchView } from '@shared/match/messages';
import { useApp } from '../app-store';
import { screensOf } from '../games';
import { rollBeats, type Beat, type Call } from './beats';
import { latestView, proceed, startMatch } from './client';
import { playBeat, skipBeat } from './playback';
import { useMatch, type Shown } from './store';

const DEMO_RESULT: Beat = { seconds: 8 };

/** Time to read a call before automatic play moves on. */
const toRead = (call: Call | undefined): Beat => ({ seconds: call?.loud ? 2.2 : call?.detail ? 0.9 : 0.3 });

const isCurrent = (view: MatchView): boolean => latestView.getState() === view;

function amend(change: Partial<Shown>): void {
  useMatch.setState((shown) => shown && { ...shown, ...change }, true);
}

/** Plays back the step that led to `view`, shows its result, and then asks for the next if no person is due. */
async function present(view: MatchView): Promise<void> {
  const { happened } = view;
  const screens = screensOf(view.setup.game);
  const { call: lastCall, dice: lastDice } = (happened && useMatch.getState()) ?? {};
  useMatch.setState(
    { view, state: happened?.before ?? view.state, call: lastCall, dice: lastDice, ready: false },
    true,
  );

  const beats = happened ? [...rollBeats(happened), ...screens.beats(happened, view)] : [];
  for (const beat of beats) {
    amend({
      beat,
      ...(beat.dice && { dice: beat.dice }),
      ...(beat.call !== undefined && { call: beat.call ?? undefined }),
    });
    const skipped = await playBeat(beat);
    if (!isCurrent(view)) return;
    if (skipped) break;
  }

  const call = screens.call(view);
  const automatic = view.next === 'automatic';
  amend({ state: view.state, beat: undefined, call, dice: happened?.tries.at(-1) ?? lastDice, ready: !automatic });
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
    skipBeat();
    if (view) void present(view);
    else useMatch.setState(undefined, true);
  });
}
