import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { APP_ARGS } from '../../scripts/electron-args';
import { ELECTRON, IN_ENGLISH } from './plunk';
import type { Profile } from './profile';

/** For launches that end by themselves, before there is a window. */
export async function runToExit(
  profile: Profile,
  args: string[] = [],
): Promise<{ status: number | null; stderr: string }> {
  const child = spawn(ELECTRON, [...APP_ARGS, IN_ENGLISH, `--user-data-dir=${profile.folder}`, ...args], {
    timeout: 30_000,
  });
  const [stderr] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  return { status: child.exitCode, stderr };
}

/** Threads and files come and go while they are listed. */
function unlessGone(read: () => string): string {
  try {
    return read();
  } catch {
    return '';
  }
}

function family(pid: string): string[] {
  const children = readdirSync(`/proc/${pid}/task`).map((thread) =>
    unlessGone(() => readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8')),
  );
  return [pid, ...(children.join(' ').match(/\d+/g) ?? []).flatMap(family)];
}

/** Every TCP or UDP socket of a process and its descendants, listening or not. Linux only. */
export function networkSockets(pid: number): string[] {
  const held = family(String(pid)).flatMap((each) =>
    unlessGone(() => readdirSync(`/proc/${each}/fd`).join(' '))
      .split(' ')
      .map((fd) => unlessGone(() => readlinkSync(`/proc/${each}/fd/${fd}`))),
  );
  return ['tcp', 'tcp6', 'udp', 'udp6']
    .flatMap((table) => unlessGone(() => readFileSync(`/proc/${pid}/net/${table}`, 'utf8')).split('\n'))
    .filter((row) => held.includes(`socket:[${row.trim().split(/\s+/)[9]}]`));
}
