import type { Setup } from '#shared/engine/record.ts';
import { forecasts } from '#shared/party/forecast.ts';

// Answers with each better forecast, and then with null.
addEventListener('message', ({ data }: MessageEvent<Setup>) => {
  for (const forecast of forecasts(data)) postMessage(forecast);
  postMessage(null);
});
