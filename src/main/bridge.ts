import { ipcMain, type WebContents } from 'electron';
import { z } from 'zod';
import type { Requests } from '#shared/bridge.ts';
import { check } from '#shared/engine/check.ts';
import { isRefusal } from '#shared/engine/game.ts';
import { setupSchema } from '#shared/engine/record.ts';
import { intentSchema } from '#shared/match/messages.ts';
import { partySchema } from '#shared/party/party.ts';
import type { Panel } from '#shared/phones/panel.ts';
import { roomCommandSchema } from '#shared/phones/room.ts';
import { settingsSchema } from '#shared/settings.ts';
import { requestChannel } from './channels.ts';
import { ORIGIN } from './pages.ts';

/** The relay reads only a panel's controls, and passes the rest on. */
const controlsSchema = z.array(z.object({ id: z.string(), kind: z.string() }));
const relayedSchema = z.object({ controls: controlsSchema, extras: controlsSchema });
const panelSchema = z.custom<Panel>((panel) => relayedSchema.safeParse(panel).success);

const ARGUMENTS: { [Name in keyof Requests]: z.ZodType<Parameters<Requests[Name]>> } = {
  launch: z.tuple([]),
  saveSettings: z.tuple([settingsSchema]),
  unfinished: z.tuple([]),
  start: z.tuple([setupSchema]),
  record: z.tuple([]),
  resume: z.tuple([z.string()]),
  send: z.tuple([intentSchema]),
  leave: z.tuple([]),
  watch: z.tuple([z.string()]),
  quit: z.tuple([]),
  party: z.tuple([]),
  saveParty: z.tuple([partySchema]),
  summaries: z.tuple([z.string().optional()]),
  storedRecord: z.tuple([z.string()]),
  erase: z.tuple([z.string()]),
  exportMatches: z.tuple([z.string().optional()]),
  exportText: z.tuple([z.string(), z.string()]),
  exportPicture: z.tuple([z.string()]),
  importFile: z.tuple([z.strictObject({ name: z.string(), bytes: z.instanceof(Uint8Array) }).optional()]),
  displays: z.tuple([]),
  room: z.tuple([roomCommandSchema]),
  showPanels: z.tuple([z.record(z.string(), panelSchema)]),
};

/** Answers Plunk's own page and nobody else. A malformed request is a bug in the page, so it throws there. */
export function answerRequests(page: WebContents, requests: Requests): void {
  for (const name of Object.keys(ARGUMENTS) as (keyof Requests)[]) {
    ipcMain.handle(requestChannel(name), ({ senderFrame }, ...input: unknown[]) => {
      if (senderFrame !== page.mainFrame || senderFrame.origin !== ORIGIN) throw new Error('Unknown sender.');
      const args = check<unknown[]>(ARGUMENTS[name], input, `the arguments of ${name}`);
      if (isRefusal(args)) throw new Error(args.refused);
      return (requests[name] as (...checked: unknown[]) => unknown)(...args);
    });
  }
}
