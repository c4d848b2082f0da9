import { gameOf } from '#shared/games/index.ts';
import { logOf, type Log } from '#shared/match/log.ts';
import type { MatchView } from '#shared/match/messages.ts';
import { useEffect, useState } from 'react';
import { ask } from '../../ui/host.ts';

/** The log of the match on screen, with the step that it goes up to. It follows as play goes on. */
export function useLog({ step }: MatchView): (Log & { step: number }) | undefined {
  const [log, setLog] = useState<Log & { step: number }>();
  useEffect(
    () => void ask('record').then((record) => setLog(record && { ...logOf(gameOf(record), record), step })),
    [step],
  );
  return log;
}
