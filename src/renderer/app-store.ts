import type { Setup } from '#shared/engine/record.ts';
import type { GameId } from '#shared/games/ids.ts';
import { settingsSchema, type Settings } from '#shared/settings.ts';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { noteOpener, returnToOpener } from './ui/opener.ts';

/** A page that lies over the menu or the match, which waits beneath it. */
export type Page =
  | { name: 'setup'; game: GameId }
  | { name: 'rules'; game: GameId; rule?: string }
  | { name: 'settings' }
  | { name: 'house-rules' | 'layout'; game: GameId }
  | { name: 'referee' }
  /** An entry of the log to correct, or with `type` a new one. */
  | { name: 'entry'; index: number | 'last'; type?: string }
  /** A page that needs no name, because only one place opens it. */
  | { name: 'own'; content: ReactNode }
  | { name: 'pause' }
  | { name: 'seats'; setup: Setup; required?: boolean };

interface AppState {
  settings: Settings;
  demo?: GameId;
  /** The game whose place is on the stage. */
  place: GameId;
  pages: Page[];
  /** The setup being edited, which outlasts a look at the rules. */
  draft?: Setup;
  notices: string[];
}

export const useApp = create<AppState>(() => ({
  settings: settingsSchema.parse({}),
  place: 'bembel',
  pages: [],
  notices: [],
}));

/** The last setup that was played of a game, until something in it is changed. */
export const draftOf = ({ draft, settings }: AppState, game: GameId): Setup | undefined =>
  draft?.game === game ? draft : settings.setups[game];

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

export function changeSettings(change: Partial<Settings>): void {
  const settings = { ...useApp.getState().settings, ...change };
  useApp.setState({ settings });
  void window.plunk.saveSettings(settings);
}

const NOTICE_MS = 15_000;

export function dismiss(notice: string): void {
  useApp.setState(({ notices }) => ({ notices: notices.filter((each) => each !== notice) }));
}

export function notify(notice: string): void {
  useApp.setState(({ notices }) => ({ notices: [...new Set([...notices, notice])] }));
  setTimeout(dismiss, NOTICE_MS, notice);
}
