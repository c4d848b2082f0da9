import { check } from '#shared/engine/check.ts';
import { isRefusal } from '#shared/engine/rules.ts';
import { CHANNELS, type Requests } from '#shared/host/bridge.ts';
import { screenIntentSchema } from '#shared/host/intents.ts';
import { roomCommandSchema } from '#shared/host/phones/room.ts';
import { settingsSchema, type Settings } from '#shared/party/settings.ts';
import { ipcMain, type WebContents } from 'electron';
import { z } from 'zod';
import { ORIGIN } from './pages.ts';

/** Unlike `partial`, it fills in no defaults. */
const settingsChange = z.custom<Partial<Settings>>().superRefine((change, context) => {
  for (const issue of settingsSchema.safeParse(change).error?.issues ?? []) context.addIssue({ ...issue });
});

const ARGUMENTS: { [Name in keyof Requests]: z.ZodType<Parameters<Requests[Name]>> } = {
  launch: z.tuple([]),
  send: z.tuple([screenIntentSchema]),
  record: z.tuple([]),
  changeSettings: z.tuple([settingsChange]),
  room: z.tuple([roomCommandSchema]),
  quit: z.tuple([]),
  unfinished: z.tuple([]),
  summaries: z.tuple([z.string()]),
  summariesSince: z.tuple([z.int()]),
  storedRecord: z.tuple([z.string()]),
  erase: z.tuple([z.string()]),
  exportMatches: z.tuple([z.string().optional()]),
  exportText: z.tuple([z.string(), z.string()]),
  exportPicture: z.tuple([z.string()]),
  backups: z.tuple([]),
  saveBackup: z.tuple([]),
  restore: z.tuple([z.string().optional()]),
  importFile: z.tuple([z.strictObject({ name: z.string(), bytes: z.instanceof(Uint8Array) }).optional()]),
};

/** Answers Plunk's own page and nobody else. A malformed request is a bug in the page, so it throws there. */
export function answerRequests(page: WebContents, requests: Promise<Requests>): void {
  ipcMain.handle(CHANNELS.request, async ({ senderFrame }, name: keyof Requests, input: unknown) => {
    if (senderFrame !== page.mainFrame || senderFrame.origin !== ORIGIN) throw new Error('Unknown sender.');
    if (!Object.hasOwn(ARGUMENTS, name)) throw new Error('Unknown request.');
    const args = check<unknown[]>(ARGUMENTS[name], input, `the arguments of ${name}`);
    if (isRefusal(args)) throw new Error(args.refused);
    return ((await requests)[name] as (...checked: unknown[]) => unknown)(...args);
  });
}
