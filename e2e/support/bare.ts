import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { APP_ARGS } from '../../scripts/electron-args.ts';
import { ELECTRON } from './plunk.ts';
import type { Profile } from './profile.ts';

interface Answers {
  'Target.getTargets': { targetInfos: { targetId: string; url: string }[] };
  'Target.attachToTarget': { sessionId: string };
  'Runtime.evaluate': { result: { value: unknown } };
}

/** The app without the switches and ports that Playwright adds. It is questioned over a pipe instead. */
export class BarePlunk {
  readonly child;
  readonly #waiting: ((answer: never) => void)[] = [];

  constructor(profile: Profile) {
    const args = [...APP_ARGS, `--user-data-dir=${profile.folder}`, '--remote-debugging-pipe'];
    this.child = spawn(ELECTRON, args, { stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'] });
    let partial = '';
    (this.child.stdio[4] as Readable).setEncoding('utf8').on('data', (chunk: string) => {
      const messages = (partial + chunk).split('\0');
      partial = messages.pop() ?? '';
      for (const { id, result } of messages.map((message) => JSON.parse(message))) this.#waiting[id]?.(result as never);
    });
  }

  /** Undefined until the page is there. */
  async evaluate(expression: string): Promise<unknown> {
    const { targetInfos } = await this.#ask('Target.getTargets', {});
    const page = targetInfos.find(({ url }) => url.startsWith('app:'));
    if (!page) return undefined;
    const { sessionId } = await this.#ask('Target.attachToTarget', { targetId: page.targetId, flatten: true });
    return (await this.#ask('Runtime.evaluate', { expression }, sessionId))?.result.value;
  }

  async stop(): Promise<void> {
    if (this.child.kill()) await once(this.child, 'exit');
  }

  #ask<Method extends keyof Answers>(method: Method, params: object, sessionId?: string): Promise<Answers[Method]> {
    return new Promise((resolve) => {
      const id = this.#waiting.push(resolve) - 1;
      (this.child.stdio[3] as Writable).write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    });
  }
}
