import { GAME_IDS } from '#shared/games/index.ts';
import { isBeingPlayed } from '#shared/host/screen-view.ts';
import { nth } from '#shared/lists.ts';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { usePresses } from '../input/presses.ts';
import { demoSetup, go } from '../match/client.ts';
import { useApp, type Page } from '../ui/app.ts';
import { send, useHost } from '../ui/host.ts';
import { BoardSlide } from './board/BoardSlide.tsx';
import './idle.css';
import { NextSlide } from './next/NextSlide.tsx';

const IDLE_MS = 120_000;

const SLIDES = ['next', 'board', 'demo'] as const;
const SHOWN_MS = { next: 15_000, board: 15_000, demo: 60_000 };

/** Long enough for a slide to load. One that is still empty then has nothing to say. */
const LOAD_MS = 1000;

/** With nothing being played, the TV cycles through the queue, the board and a demo, until anyone touches anything. */
export function Idle(): ReactNode {
  const [turn, setTurn] = useState<number>();
  const frame = useRef<HTMLDivElement>(null);
  const timer = useRef<number>(undefined);
  /** The pages that a demo has pushed aside. */
  const covered = useRef<Page[]>(undefined);
  const slide = turn === undefined ? undefined : nth(SLIDES, turn % SLIDES.length);

  function endDemo(): void {
    if (!covered.current) return;
    send({ type: 'show' });
    useApp.setState({ pages: covered.current });
    covered.current = undefined;
  }

  function wake(): boolean {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => {
      const host = useHost.getState();
      if (isBeingPlayed(host) || host.demo) wake();
      else setTurn(0);
    }, IDLE_MS);
    endDemo();
    setTurn(undefined);
    return turn !== undefined;
  }

  usePresses(({ command }) => command !== 'release' && wake(), 'urgent');
  const stir = useEffectEvent(wake);
  useEffect(() => {
    const stop = new AbortController();
    for (const type of ['pointermove', 'pointerdown', 'input'])
      addEventListener(type, () => stir(), { signal: stop.signal });
    // A match that goes on by itself, or from a phone, is not idle either.
    const unsubscribe = useHost.subscribe(({ match, phones }, before) => {
      const played = match && match !== before.match && match.setup.meta?.demo !== true;
      if (played || phones.length !== before.phones.length) stir();
    });
    queueMicrotask(() => stir());
    return () => {
      stop.abort();
      unsubscribe();
    };
  }, []);

  const show = useEffectEvent((now: number): boolean => {
    endDemo();
    // A result stays open behind the slides, so it gets no demo.
    if (slide !== 'demo' || (useHost.getState().match && !useHost.getState().match?.setup.meta?.demo)) return false;
    covered.current = useApp.getState().pages;
    void go({ type: 'start', setup: demoSetup(nth(GAME_IDS, Math.floor(now / SLIDES.length) % GAME_IDS.length)) });
    return true;
  });
  useEffect(() => {
    if (turn === undefined || !slide) return undefined;
    const demo = show(turn);
    const timers = [
      setTimeout(setTurn, SHOWN_MS[slide], turn + 1),
      setTimeout(() => !demo && !frame.current?.hasChildNodes() && setTurn(turn + 1), LOAD_MS),
    ];
    return () => timers.forEach(clearTimeout);
  }, [turn, slide]);

  return (
    slide && (
      <div ref={frame} className="idle-slide" data-slide={slide}>
        {slide === 'next' && <NextSlide />}
        {slide === 'board' && <BoardSlide />}
      </div>
    )
  );
}
