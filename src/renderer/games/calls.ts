import { isTableEvent } from '@shared/engine/table';
import { screensOf } from '.';
import type { Call } from '../match/beats';
import { tableCall } from '../referee/calls';
import type { Ruled } from './screens';

/** The call for the latest action, whether the game's or the table's. */
export function callOf(ruled: Ruled): Call | undefined {
  const tabled = ruled.events.find(isTableEvent);
  return tabled ? tableCall(tabled, ruled.setup) : screensOf(ruled.setup.game).call(ruled);
}
