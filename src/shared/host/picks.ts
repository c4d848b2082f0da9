import type { Refusal } from '../engine/rules.ts';
import { nth } from '../lists.ts';
import { isPrompt, type Answer, type Aside } from '../match/prompt.ts';
import type { LiveMatch, OpenPrompt } from './live-match.ts';

/** One client's way through a choice that takes several presses. It lapses when the first of them is no longer open. */
export class Picks {
  #made: { prompt: string; choice: string; answer: Answer }[] = [];

  /** The question that this client is being asked: the next of its own, or else the turn. */
  promptAt(live: LiveMatch): OpenPrompt | undefined {
    return this.#followUp(live) ?? live.turn;
  }

  /** What is half made, if anything is. */
  begunAt(live: LiveMatch): 'turn' | 'aside' | undefined {
    if (!this.#followUp(live)) return undefined;
    return this.#made[0]?.prompt === live.asides.id ? 'aside' : 'turn';
  }

  /** Does nothing unless the prompt is open and lists the choice. */
  choose(live: LiveMatch, prompt: string, choice: string, answer: Answer = {}): Refusal | undefined {
    const { asides } = live;
    const open = prompt === asides.id ? asides : this.promptAt(live);
    const chosen = open?.id === prompt ? open.choices.find(({ id }) => id === choice) : undefined;
    const taken = chosen?.take({ ...answer, shown: live.shown(answer.lagMs ?? 0) });
    if (!taken) return undefined;
    const made = [...(open === asides ? [] : this.#made), { prompt, choice, answer }];
    this.#made = isPrompt(taken) ? made : [];
    if (isPrompt(taken)) return undefined;
    const first = nth(made, 0);
    if (first.prompt !== asides.id) return live.play(taken);
    const listed: Aside[] = asides.choices;
    return live.takeAside({ play: taken, waits: listed.find(({ id }) => id === first.choice)?.waits });
  }

  /** Takes back the last pick of a turn, or gives up an aside. */
  back(live: LiveMatch): void {
    this.#made = this.begunAt(live) === 'turn' ? this.#made.slice(0, -1) : [];
  }

  #followUp(live: LiveMatch): OpenPrompt | undefined {
    const [first] = this.#made;
    let open = first && [live.turn, live.asides].find((each) => each?.id === first.prompt);
    for (const { choice, answer } of this.#made) {
      const chosen = open?.choices.find(({ id }) => id === choice);
      const taken = chosen?.take(answer);
      // The next question is for the same players, unless it names others.
      open =
        open && chosen && taken && isPrompt(taken)
          ? { players: chosen.by ?? open.players, ...taken, id: `${open.id}/${choice}` }
          : undefined;
    }
    if (!open) this.#made = [];
    return open;
  }
}
