import type { Panel } from '#shared/phones/panel.ts';
import type { RoomEvent } from '#shared/phones/room.ts';
import { omit } from 'es-toolkit';
import { useApp } from '../app-store.ts';
import { useMatch } from '../match/store.ts';
import { useDue } from '../party/care/due.ts';
import { useParty } from '../party/store.ts';
import { useSecondKeys } from '../referee/entering.ts';
import { usePanelVersion } from './offers.ts';
import { useWhispers } from './own.ts';
import { panelFor, type LivePanel } from './panels.ts';
import { command, useRoom } from './room.ts';
import { watchSleepers } from './sleepers.ts';

const asSent = ({ controls, extras, ...panel }: LivePanel): Panel =>
  ({
    ...panel,
    controls: controls.map((offer) => omit(offer, ['act'])),
    extras: extras.map((offer) => omit(offer, ['act'])),
  }) as Panel;

/** What each phone was last sent, as JSON. */
let sent = new Map<string, string>();
let due = false;

function publish(): void {
  due = false;
  const panels = (useRoom.getState()?.phones ?? []).map((phone) => [phone.id, asSent(panelFor(phone))] as const);
  const texts = new Map(panels.map(([id, panel]) => [id, JSON.stringify(panel)]));
  const changed = panels.filter(([id]) => texts.get(id) !== sent.get(id));
  sent = texts;
  if (changed.length > 0) void window.plunk.showPanels(Object.fromEntries(changed));
}

function publishSoon(): void {
  if (due || !useRoom.getState()) return;
  due = true;
  queueMicrotask(publish);
}

function hear(event: RoomEvent): void {
  if (event.type === 'room') return useRoom.setState(event.room, true);
  const { press } = event;
  const phone = useRoom.getState()?.phones.find(({ id }) => id === press.phone);
  // Worked out afresh, since the match may have moved on while the press was on its way.
  const panel = phone && panelFor(phone);
  [...(panel?.controls ?? []), ...(panel?.extras ?? [])].find(({ id }) => id === press.control)?.act(press);
}

/** Keeps every phone's panel up with the TV, and turns its presses into plays. */
export function watchPhones(): void {
  window.plunk.onRoom(hear);
  for (const store of [useRoom, useMatch, useParty, useApp, useDue, useSecondKeys, useWhispers, usePanelVersion]) {
    store.subscribe(publishSoon);
  }
  watchSleepers();
  void command({ type: 'look' });
}
