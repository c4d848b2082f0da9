/** So many at once, and then so many a minute. */
export interface Rate {
  burst: number;
  perMinute: number;
}

/** All are far above a real party, even one whose phones share an address. docs/phones.md lists them. */
export const LIMITS = {
  phones: 64,
  connections: 512,
  connectionsPerAddress: 256,
  requestsPerAddress: { burst: 1000, perMinute: 6000 },
  headerBytes: 8192,
  /** For a request to arrive, and then for a socket's hello. */
  helloMs: 5000,
  messageBytes: 4096,
  messages: { burst: 1000, perMinute: 30_000 },
  unreadBytes: 1024 * 1024,
  guessesPerAddress: { burst: 10, perMinute: 5 },
  guesses: { burst: 60, perMinute: 20 },
  pingMs: 1000,
  unansweredPings: 4,
  oldestPressMs: 3000,
};

export type Limits = typeof LIMITS;
