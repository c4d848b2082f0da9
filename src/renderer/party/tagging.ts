import type { AnyAction } from '#shared/engine/game.ts';
import type { Setup } from '#shared/engine/record.ts';
import type { Intent } from '#shared/match/messages.ts';
import { pourOf } from '#shared/party/care.ts';
import { personOf } from '#shared/party/tags.ts';
import { enrolAll } from './people/enrol.ts';
import { changeParty, tonightOf, useParty } from './store.ts';

/** Makes a match part of tonight, with its people on the roster. */
export function asTonight(setup: Setup): Setup {
  if (setup.meta?.practice || setup.meta?.demo) return setup;
  const tonight = tonightOf(useParty.getState());
  const players = enrolAll(setup.players);
  // The night itself may not have been saved yet.
  changeParty((party) => ({ ...party }));
  return {
    ...setup,
    players,
    meta: { ...setup.meta, night: tonight.id, pour: pourOf(tonight), startedAt: Date.now() },
  };
}

function enrolled<Action extends AnyAction & { name?: unknown }>(action: Action, { players }: Setup): Action {
  const comesOn = action.type === 'substitute' || action.type === 'join';
  return comesOn && personOf(action) === undefined && typeof action.name === 'string'
    ? { ...action, ...enrolAll([...players, { name: action.name }]).at(-1) }
    : action;
}

/** Puts a substitute or a newcomer on the roster too. */
export function withNewcomer(intent: Intent, setup: Setup): Intent {
  if (intent.type === 'play' && intent.play.type === 'act') {
    return { ...intent, play: { ...intent.play, action: enrolled(intent.play.action, setup) } };
  }
  if (intent.type !== 'correct' || !intent.correction.action) return intent;
  return { ...intent, correction: { ...intent.correction, action: enrolled(intent.correction.action, setup) } };
}
