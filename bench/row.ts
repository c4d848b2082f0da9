/** One figure beside its peer's, measured in the same run. */
export interface Row {
  what: string;
  plunk: number;
  peer: number;
  unit: string;
  goal?: string;
  met?: boolean;
}

export function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;

export const faster = (what: string, plunk: number, peer: number, times: number, unit = 'ms'): Row => ({
  what,
  plunk,
  peer,
  unit,
  goal: `${times} times as fast`,
  met: plunk * times <= peer,
});

export const atMost = (what: string, plunk: number, peer: number, times: number, unit = 'ms'): Row => ({
  what,
  plunk,
  peer,
  unit,
  goal: `at most ${times} times`,
  met: plunk <= peer * times,
});

export const atLeast = (what: string, plunk: number, peer: number, times: number, unit: string): Row => ({
  what,
  plunk,
  peer,
  unit,
  goal: `at least ${times} times`,
  met: plunk >= peer * times,
});
