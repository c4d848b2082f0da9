import type { Player } from '#shared/engine/rules.ts';
import type { PromptView } from '#shared/host/screen-view.ts';
import { nth } from '#shared/lists.ts';
import { useState } from 'react';
import { goBack } from '../../match/client.ts';
import { shownMatch, type ShownMatch } from '../../match/shown.ts';
import { accepted, ask, useHost } from '../../ui/host.ts';
import type { BiscuitMatch } from './match.ts';

/** A prompt that is answered by picking a name plate. */
export interface Asking {
  prompt: PromptView;
  among: Player[];
  selected: Player;
  select: (player: Player) => void;
  choose: (player: Player) => void;
  /** Takes back the last drink given, or gives up an aside. */
  back?: () => void;
}

/** It stays the same from one drink that is given to the next, although each has a prompt of its own. */
const topicOf = ({ view, begun, prompt }: ShownMatch): unknown => (begun === 'aside' ? prompt?.id : view.step);

let lastPick: Promise<unknown> = Promise.resolve();

/** Waits for the answer to the pick before it, so that quick presses each give a drink. */
function pick(topic: unknown, player: Player): void {
  const send = async (): Promise<void> => {
    const match = shownMatch(useHost.getState());
    const prompt = match && topicOf(match) === topic ? match.prompt : undefined;
    const choice = prompt?.choices.find((each) => each.player === player);
    if (prompt && choice) await accepted(ask('send', { type: 'choose', prompt: prompt.id, choice: choice.id }));
  };
  lastPick = lastPick.then(send, send);
}

export function useAsking(match: BiscuitMatch, prompt: PromptView | undefined): Asking | undefined {
  const topic = topicOf(match);
  const [cursor, setCursor] = useState<{ topic: unknown; player: Player }>();
  const among = prompt?.choices.flatMap(({ player }) => player ?? []) ?? [];
  if (!prompt || among.length === 0) return undefined;
  return {
    prompt,
    among,
    selected: cursor && cursor.topic === topic && among.includes(cursor.player) ? cursor.player : nth(among, 0),
    select: (player) => setCursor({ topic, player }),
    choose: (player) => pick(topic, player),
    back: match.begun && goBack,
  };
}
