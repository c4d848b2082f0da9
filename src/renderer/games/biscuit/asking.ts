import type { Player } from '#shared/engine/rules.ts';
import type { PromptView } from '#shared/host/screen-view.ts';
import { nth } from '#shared/lists.ts';
import { useState } from 'react';
import { choose, goBack } from '../../match/client.ts';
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

export function useAsking({ view, begun }: BiscuitMatch, prompt: PromptView | undefined): Asking | undefined {
  // The mark stays where it is from one drink to the next.
  const topic = begun === 'aside' ? prompt?.id : view.step;
  const [cursor, setCursor] = useState<{ topic: unknown; player: Player }>();
  const among = prompt?.choices.flatMap(({ player }) => player ?? []) ?? [];
  if (!prompt || among.length === 0) return undefined;
  return {
    prompt,
    among,
    selected: cursor && cursor.topic === topic && among.includes(cursor.player) ? cursor.player : nth(among, 0),
    select: (player) => setCursor({ topic, player }),
    choose: (player) => choose(prompt, prompt.choices.find((choice) => choice.player === player)?.id),
    back: begun && goBack,
  };
}
