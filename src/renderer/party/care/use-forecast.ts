import type { Setup } from '#shared/engine/record.ts';
import { atRealTable, botLevel } from '#shared/match/seats.ts';
import type { Forecast } from '#shared/party/forecast.ts';
import { useEffect, useState } from 'react';

/** Somebody who is stepping through the choices, or starts at once, sets no simulation going. */
const SETTLE_MS = 400;

const known = new Map<string, Forecast>();

/** All of a set-up that bears on how it plays, as JSON. Typing a name changes nothing in it. */
function keyOf({ game, players, options, meta }: Setup): string {
  const real = atRealTable({ meta });
  const seats = players.map((seat) => ({ name: '', meta: { bot: real ? undefined : botLevel(seat) } }));
  return JSON.stringify({ game, players: seats, options, meta: { real } } satisfies Setup);
}

/** Undefined until a worker has played the first match. The physics loads only there. */
export function useForecast(setup: Setup): Forecast | undefined {
  const key = keyOf(setup);
  const [latest, setLatest] = useState<{ key: string; forecast: Forecast }>();

  useEffect(() => {
    if (known.has(key)) return undefined;
    let worker: Worker | undefined;
    let forecast: Forecast | undefined;
    const timer = setTimeout(() => {
      worker = new Worker(new URL('./forecast.worker.ts', import.meta.url), { type: 'module' });
      worker.addEventListener('message', ({ data }: MessageEvent<Forecast | null>) => {
        if (data) return setLatest({ key, forecast: (forecast = data) });
        if (forecast) known.set(key, forecast);
        worker?.terminate();
      });
      worker.postMessage(JSON.parse(key), { transfer: [] });
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [key]);

  return known.get(key) ?? (latest?.key === key ? latest.forecast : undefined);
}
