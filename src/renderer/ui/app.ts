import type { Setup } from '#shared/engine/record.ts';
import { GAME_IDS } from '#shared/games/index.ts';
import { nth } from '#shared/lists.ts';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { noteOpener, returnToOpener } from './opener.ts';

/** A page that lies over the menu or the match, which waits beneath it. */
export type Page =
  | { name: 'setup'; game: string; table?: number }
  | { name: 'rules'; game: string; rule?: string }
  | { name: 'settings' }
  | { name: 'house-rules' | 'layout'; game: string }
  | { name: 'referee' }
  /** An entry of the log to correct, or with `type` a new one. */
  | { name: 'entry'; index?: number | 'last'; type?: string }
  /** A page that needs no name, because only one place opens it. */
  | { name: 'own'; content: ReactNode }
  | { name: 'pause' }
  | { name: 'seats'; setup: Setup; required?: boolean };

interface AppState {
  /** The game whose place is on the stage. */
  place: string;
  /** What the TV shows while it shows no match. */
  home: 'menu' | 'tables';
  pages: Page[];
  /** The setup being edited, which outlasts a look at the rules. */
  draft?: Setup;
  notices: string[];
  /** Something moves in the scene although the match stands still, such as a thrower winding up. */
  stirring: boolean;
}

export const useApp = create<AppState>(() => ({
  place: nth(GAME_IDS, 0),
  home: 'menu',
  stirring: false,
  pages: [],
  notices: [],
}));

export function openPage(page: Page): void {
  noteOpener(useApp.getState().pages.length);
  useApp.setState(({ pages }) => ({ pages: [...pages, page], ...(page.name === 'setup' && { place: page.game }) }));
}

export const showPage = (content: ReactNode): void => openPage({ name: 'own', content });

export function closePage(): void {
  returnToOpener(useApp.getState().pages.length - 1);
  useApp.setState(({ pages }) => ({ pages: pages.slice(0, -1) }));
}

export const closePages = (): void => useApp.setState({ pages: [] });

const NOTICE_MS = 15_000;

export function dismiss(notice: string): void {
  useApp.setState(({ notices }) => ({ notices: notices.filter((each) => each !== notice) }));
}

export function notify(notice: string): void {
  useApp.setState(({ notices }) => ({ notices: [...new Set([...notices, notice])] }));
  setTimeout(dismiss, NOTICE_MS, notice);
}
