import { chunk } from 'es-toolkit';
import type { MatchRecord } from '#shared/engine/record.ts';

const PAGE = 256;

/** By a page's first action. Actions are never changed, only replaced, so the same ones give the same bytes. */
const encoded = new WeakMap<object, { actions: unknown[]; bytes: Buffer }>();

function bytesOf(actions: unknown[]): Buffer {
  const key = Object(actions[0]) as object;
  const known = encoded.get(key);
  if (known?.actions.length === actions.length && known.actions.every((each, at) => each === actions[at]))
    return known.bytes;
  const bytes = Buffer.from(JSON.stringify(actions).slice(1, -1));
  encoded.set(key, { actions, bytes });
  return bytes;
}

const COMMA = Buffer.from(',');

/** A record's file. A match is saved after every action, so only the pages of actions that changed are encoded. */
export function recordBytes({ actions, ...rest }: MatchRecord): Buffer {
  const pages = chunk(actions, PAGE).flatMap((page) => [COMMA, bytesOf(page)]);
  const head = `${JSON.stringify(rest).slice(0, -1)},"actions":[`;
  return Buffer.concat([Buffer.from(head), ...pages.slice(1), Buffer.from(']}\n')]);
}
