import type { Setup } from '#shared/engine/record.ts';
import { outlooks } from '#shared/party/forecast.ts';

// Answers with each better outlook, and then with null.
addEventListener('message', ({ data }: MessageEvent<Setup>) => {
  for (const outlook of outlooks(data)) postMessage(outlook);
  postMessage(null);
});
