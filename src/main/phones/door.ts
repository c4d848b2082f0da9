import { createHash, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import type { Hello, TurnedAway } from '#shared/host/phones/wire.ts';
import { Allowance, allowanceByAddress } from './allowance.ts';
import type { Limits } from './limits.ts';

/** Without the look-alikes: 0 O Q, 1 I L, 2 Z, 5 S and 8 B. */
const CODE_LETTERS = 'ACDEFGHJKMNPRTUVWXY34679';
const CODE_LENGTH = 4;

export const newToken = (): string => randomBytes(16).toString('base64url');

const newCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS.charAt(randomInt(CODE_LETTERS.length))).join('');

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Takes as long however much of a guess is right. */
export const matches = (given: string | undefined, token: string): boolean =>
  given !== undefined && timingSafeEqual(digest(given), digest(token));

/** Decides whether a phone with no key may join. */
export class Door {
  secret = newToken();
  code = newCode();
  locked = false;
  private readonly guesses: Allowance;
  private readonly guessesOf: (address: string) => Allowance;

  constructor(limits: Limits) {
    this.guesses = new Allowance(limits.guesses);
    this.guessesOf = allowanceByAddress(limits.guessesPerAddress);
  }

  changeSecrets(): void {
    const old = this.code;
    this.secret = newToken();
    while (this.code === old) this.code = newCode();
  }

  /** Undefined if it may. The secret is too long to guess, so it works however many codes have been tried. */
  objection({ secret, code }: Hello, address: string): TurnedAway | undefined {
    if (this.locked) return 'locked';
    if (matches(secret, this.secret)) return undefined;
    if (code === undefined) return 'wrong-code';
    const allowances = [this.guessesOf(address), this.guesses];
    if (allowances.some(({ spent }) => spent)) return 'too-many-guesses';
    if (matches(code.replace(/\s/g, '').toUpperCase(), this.code)) return undefined;
    for (const allowance of allowances) allowance.take();
    return 'wrong-code';
  }
}
