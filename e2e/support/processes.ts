import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { sum } from '#shared/lists.ts';
import { APP_ARGS } from '../../scripts/electron-args.ts';
import { ELECTRON, IN_ENGLISH } from './plunk.ts';
import type { Profile } from './profile.ts';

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

const ofFamily = (pid: number, file: string): string[] =>
  family(String(pid)).map((each) => unlessGone(() => readFileSync(`/proc/${each}/${file}`, 'utf8')));

/** The proportional set size of a process and its descendants. Linux only. */
export const megabytes = (pid: number): number =>
  sum(ofFamily(pid, 'smaps_rollup').map((sizes) => Number(/^Pss:\s+(\d+)/m.exec(sizes)?.[1] ?? 0))) / 1024;

const TICKS_A_SECOND = 100;

/** What a process and its descendants have used so far. Linux only. */
export const processorSeconds = (pid: number): number =>
  sum(ofFamily(pid, 'stat').flatMap((stat) => stat.replace(/.*\) /, '').split(' ').slice(11, 13).map(Number))) /
  TICKS_A_SECOND;
