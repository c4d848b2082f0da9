import { isEqual, omit } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { openingState, replay, rule } from '../../engine/referee.ts';
import { isRefusal } from '../../engine/rules.ts';
import { range, sum } from '../../lists.ts';
import { complete } from '../../match/forms.ts';
import { actionOf } from '../../match/plays.ts';
import { isPrompt } from '../../match/prompt.ts';
import { ENGLISH } from '../../text/index.ts';
import { GAMES } from '../registry.ts';
import { simulate } from '../simulate.ts';

/** "Add details", one field and "Save", after the nearest key. */
const WITH_DETAILS = 5;

const actionsOn = ({ choices }, presses = 1) =>
  choices.flatMap(({ take }) => {
    const taken = take({});
    return isPrompt(taken) ? actionsOn(taken, presses + 1) : [{ action: actionOf(taken), presses }];
  });

describe.each(['beer-die-seated', 'beer-die-standing'])(
  '%s',
  (game) => {
    const { rules } = GAMES[game];
    const keypadAt = (step) => GAMES[game].prompt({ ...step, real: true }, ENGLISH);
    const formsAt = (step) => GAMES[game].forms(step, ENGLISH);
    const steps = range(20).flatMap((match) => {
      const setup = simulate(game, `keypad-${match}`);
      const all = [];
      replay(rules, setup, (entry) =>
        all.push({ setup, state: all.at(-1)?.entry.state ?? openingState(rules, setup), entry }),
      );
      return all;
    });

    test('a throw takes at most 1.4 presses on average, for the same ruling as its full facts', () => {
      const presses = steps
        .filter(({ entry }) => ['throw', 'toss'].includes(entry.action.type))
        .map((step) => {
          const same = actionsOn(keypadAt(step)).filter(({ action }) =>
            isEqual(rule(rules, step.state, action).state, step.entry.state),
          );
          // Many a key leaves the match as it was. A referee presses the one that names the cup or the kick.
          const { plinks, tink, fifa, cup, face } = step.entry.action;
          const least = plinks || tink || fifa || face || cup !== undefined ? 2 : 1;
          return Math.max(least, Math.min(WITH_DETAILS, ...same.map((each) => each.presses)));
        });
      const average = sum(presses) / presses.length;
      console.log(`${game}: ${average.toFixed(2)} presses a throw, over ${presses.length} throws`);
      expect(average).toBeLessThanOrEqual(1.4);
    });

    test('every key is accepted, in two presses at most', () => {
      for (const step of steps.slice(0, 200)) {
        for (const { action, presses } of actionsOn(keypadAt(step))) {
          expect(isRefusal(rule(rules, step.state, action))).toBe(false);
          expect(presses).toBeLessThanOrEqual(2);
        }
      }
    });

    test('the forms can hold every fact that was thrown', () => {
      for (const step of steps) {
        const action = omit(step.entry.action, ['meta']);
        expect(
          complete(
            formsAt(step).find(({ type }) => type === action.type),
            action,
          ),
        ).toMatchObject(action);
      }
    });
  },
  60_000,
);
