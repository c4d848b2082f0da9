import type { Setup } from '@shared/engine/record';
import { outlooks } from '@shared/party/forecast';

// Answers with each better outlook, and then with null.
addEventListener('message', ({ data }: MessageEvent<Setup>) => {
  for (const outlook of outlooks(data)) postMessage(outlook);
  postMessage(null);
});
