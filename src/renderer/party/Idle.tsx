import { GAME_IDS } from '#shared/games/ids.ts';
import { nth } from '#shared/lists.ts';
import { botSetup } from '#shared/match/seats.ts';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useApp, type Page } from '../app-store.ts';
import { usePresses } from '../input/presses.ts';
import { latestView, leaveMatch, startMatch } from '../match/client.ts';
import { useRoom } from '../phones/room.ts';
import { BoardSlide } from './board/index.ts';
import { NextSlide } from './next/index.ts';
import './idle.css';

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
    leaveMatch();
    useApp.setState({ pages: covered.current });
    covered.current = undefined;
  }

  function wake(): boolean {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => {
      const playing = latestView.getState()?.turn !== undefined || useApp.getState().demo;
      if (playing) wake();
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
    const unsubscribe = latestView.subscribe((view) => view && view.setup.meta?.demo !== true && stir());
    const stopWatchingRoom = useRoom.subscribe(
      (room, before) => room?.phones.length !== before?.phones.length && stir(),
    );
    queueMicrotask(() => stir());
    return () => {
      stop.abort();
      unsubscribe();
      stopWatchingRoom();
    };
  }, []);

  const show = useEffectEvent((now: number): boolean => {
    endDemo();
    // A result stays open behind the slides, so it gets no demo.
    if (slide !== 'demo' || latestView.getState()) return false;
    covered.current = useApp.getState().pages;
    void startMatch({
      ...botSetup(nth(GAME_IDS, Math.floor(now / SLIDES.length) % GAME_IDS.length)),
      meta: { demo: true },
    });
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
