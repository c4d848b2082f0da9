import { isTableEvent } from '#shared/engine/table.ts';
import { screensOf } from './index.ts';
import type { Call } from '../match/beats.ts';
import { tableCall } from '../referee/calls.ts';
import type { Ruled } from './screens.ts';

/** The call for the latest action, whether the game's or the table's. */
export function callOf(ruled: Ruled): Call | undefined {
  const tabled = ruled.events.find(isTableEvent);
  return tabled ? tableCall(tabled, ruled.setup) : screensOf(ruled.setup.game).call(ruled);
}
