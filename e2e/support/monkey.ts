import type { Page } from '@playwright/test';
import { pick, type Random } from '#shared/random.ts';
import { plugInGamepads } from './gamepad.ts';

type Pads = Awaited<ReturnType<typeof plugInGamepads>>;

const PLAYING_KEYS = ['Space', 'Space', 'Space', 'Enter', ...[1, 2, 3, 4, 5, 6].map((digit) => `Digit${digit}`)];
const ARROWS = ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight'];
const OTHER_KEYS = 'Escape Tab Shift+Tab Backspace z y h x r p n w a s d e q i j k l 0 7 8 9'.split(' ');
const PAD_BUTTONS = ['A', 'A', 'A', 'A', 'B', 'X', 'Y', 'LB', 'RB', 'Start', 'Up', 'Down', 'Left', 'Right'] as const;
const WORDS = ['Ann', 'Ben, Cem, Dee', ' ', '5', '<b>{x}</b>', "O'Neil", '__proto__', '🎲', 'W'.repeat(90)];

/** Buttons that would end the run, change its window or its words, or open a port. Their clicks go nowhere. */
function fenceOff(): void {
  addEventListener(
    'click',
    (event) => {
      const button = (event.target as Element).closest('button');
      const words = `${button?.closest('[role=group]')?.ariaLabel}/${button?.textContent}`;
      if (/^(Language|Full screen|Display|Graphics|Speed)\/|\/(Quit|Restore|Let phones join)$/.test(words))
        event.stopImmediatePropagation();
    },
    { capture: true },
  );
}

/** Presses whatever there is, by every means that a guest has. */
export class Monkey {
  readonly #trail: string[] = [];
  readonly #page: Page;
  readonly #pads: Pads;
  readonly #random: Random;

  private constructor(page: Page, pads: Pads, random: Random) {
    this.#page = page;
    this.#pads = pads;
    this.#random = random;
  }

  static async loose(page: Page, random: Random): Promise<Monkey> {
    await page.evaluate(fenceOff);
    return new Monkey(page, await plugInGamepads(page, 2), random);
  }

  /** Its last presses, for the report of a failure. */
  get lately(): string {
    return this.#trail.slice(-30).join('; ');
  }

  /** The title of the topmost sheet, or `Match`. Empty if nothing is on screen. */
  screen(): Promise<string> {
    return this.#page.evaluate(
      () =>
        [...document.querySelectorAll('[role=dialog], dialog')].at(-1)?.ariaLabel ??
        (document.querySelector('main.match') ? 'Match' : ''),
    );
  }

  async press(): Promise<void> {
    const roll = this.#random();
    const did = await (roll < 0.25
      ? this.#key(PLAYING_KEYS)
      : roll < 0.35
        ? this.#key(ARROWS)
        : roll < 0.45
          ? this.#key(OTHER_KEYS)
          : roll < 0.57
            ? this.#pad()
            : roll < 0.62
              ? this.#type()
              : this.#click(roll < 0.93));
    this.#trail.push(did);
  }

  async #key(among: string[]): Promise<string> {
    const key = pick(this.#random, among);
    await this.#page.keyboard.press(key);
    return key;
  }

  async #pad(): Promise<string> {
    const [name, pad] = [pick(this.#random, PAD_BUTTONS), pick(this.#random, [0, 0, 0, 1])];
    await this.#pads.tap(name, pad);
    return `pad ${pad} ${name}`;
  }

  async #type(): Promise<string> {
    const word = pick(this.#random, WORDS);
    await this.#page.evaluate((share) => {
      const fields = document.querySelectorAll('input');
      fields[Math.floor(share * fields.length)]?.focus();
    }, this.#random());
    await this.#page.keyboard.insertText(word);
    return `type ${word}`;
  }

  /** On a button, if one is wanted and there is one, or else anywhere. */
  async #click(onButton: boolean): Promise<string> {
    const { x, y, label } = await this.#page.evaluate(
      ({ wanted, across, down }) => {
        const buttons = wanted ? [...document.querySelectorAll('button')].filter((each) => each.checkVisibility()) : [];
        const button = buttons[Math.floor(across * buttons.length)];
        if (!button) return { x: across * innerWidth, y: down * innerHeight, label: '' };
        button.scrollIntoView({ block: 'nearest' });
        const box = button.getBoundingClientRect();
        return { x: box.x + box.width / 2, y: box.y + box.height / 2, label: button.textContent };
      },
      { wanted: onButton, across: this.#random(), down: this.#random() },
    );
    await this.#page.mouse.click(x, y);
    return `click ${label || `${Math.round(x)},${Math.round(y)}`}`;
  }
}
