import type { Refusal } from '#shared/engine/rules.ts';
import type { WindowView } from '#shared/host/bridge.ts';
import type { ScreenIntent } from '#shared/host/intents.ts';
import type { RoomCommand } from '#shared/host/phones/room.ts';
import { tonightOf, type Night, type Party } from '#shared/party/party.ts';
import type { Settings } from '#shared/party/settings.ts';
import { bestLanguage, locale, type Wording } from '#shared/text/index.ts';
import { create } from 'zustand';
import { wordingOf } from '../../texts/index.ts';
import { notify } from './app.ts';

/** What the host has told this window. Nothing is drawn until the first view has come. */
export const useHost = create<WindowView>(() => ({}) as WindowView);

export const ask = window.plunk.ask;

/** Says whether it was accepted. A refusal becomes a notice. */
export async function accepted(answer: Promise<Refusal | undefined>): Promise<boolean> {
  const refusal = await answer;
  if (refusal) notify(refusal.refused);
  return !refusal;
}

/** Intents arrive in the order in which they are sent. */
export const send = (intent: ScreenIntent): void => void accepted(ask('send', intent));

export function changeSettings(change: Partial<Settings>): void {
  // At once, so that a quick second press counts on from the first.
  useHost.setState(({ settings }) => ({ settings: { ...settings, ...change } }));
  void ask('changeSettings', change);
}

export function useParty(): Party;
export function useParty<Part>(select: (party: Party) => Part): Part;
export function useParty(select = (party: Party): unknown => party): unknown {
  return useHost(({ party }) => select(party));
}

export const useTonight = (): Night => useParty(tonightOf);

/** For any text that a dry night words otherwise. `neutral` gives those words on any night. */
export const useWords = (neutral = false): Wording =>
  wordingOf(
    bestLanguage([locale()]),
    useParty((party) => neutral || tonightOf(party).dry),
  );

export const changeRoom = (command: RoomCommand): Promise<boolean> => accepted(ask('room', command));
