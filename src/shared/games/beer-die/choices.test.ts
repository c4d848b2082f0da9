import { isEqual, omit } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { openingState, replay, rule } from '../../engine/referee.ts';
import { isRefusal } from '../../engine/rules.ts';
import { range, sum } from '../../lists.ts';
import { complete } from '../../match/forms.ts';
import { keypad as seatedKeypad, keypad as standingKeypad } from '../../match/prompt.ts';
import { GAMES } from '../registry.ts';
import { simulate } from '../simulate.ts';
import { forms as seatedForms } from './seated/forms.ts';
import { forms as standingForms } from './standing/forms.ts';

/** "Add details", one field and "Save", after the nearest key. */
const WITH_DETAILS = 5;

const actionsOn = (keypad, presses = 1) =>
  keypad.keys.flatMap(({ enters }) =>
    isKeypad(enters) ? actionsOn(enters, presses + 1) : [{ action: enters, presses }],
  );

describe.each([
  ['beer-die-seated', seatedKeypad, seatedForms],
  ['beer-die-standing', standingKeypad, standingForms],
])(
  '%s',
  (game, keypad, forms) => {
    const steps = range(20).flatMap((match) => {
      const setup = simulate(game, `keypad-${match}`);
      const all = [];
      replay(setup, (entry) => all.push({ setup, state: all.at(-1)?.entry.state ?? openingState(setup), entry }));
      return all;
    });

    test('a throw takes at most 1.4 presses on average, for the same ruling as its full facts', () => {
      const presses = steps
        .filter(({ entry }) => ['throw', 'toss'].includes(entry.action.type))
        .map((step) => {
          const same = actionsOn(keypad(step)).filter(({ action }) =>
            isEqual(rule(GAMES[game], step.state, action).state, step.entry.state),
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
        for (const { action, presses } of actionsOn(keypad(step))) {
          expect(isRefusal(rule(GAMES[game], step.state, action))).toBe(false);
          expect(presses).toBeLessThanOrEqual(2);
        }
      }
    });

    test('the forms can hold every fact that was thrown', () => {
      for (const step of steps) {
        const action = omit(step.entry.action, ['meta']);
        expect(
          complete(
            forms(step).find(({ type }) => type === action.type),
            action,
          ),
        ).toMatchObject(action);
      }
    });
  },
  60_000,
);
