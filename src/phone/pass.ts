/** What lets this phone in without a code: its own key, and the QR code's secret in case the key is dead. */
export interface Pass {
  key?: string;
  secret?: string;
}

/** The server drops a phone that sends a longer one. */
export const LONGEST_TOKEN = 64;

const PARTS = ['key', 'secret'] as const;

export function storedPass(): Pass {
  try {
    return Object.fromEntries(PARTS.map((part) => [part, localStorage.getItem(part) ?? undefined]));
  } catch {
    return {};
  }
}

export function storePass(pass: Pass): void {
  try {
    for (const part of PARTS) {
      const value = pass[part];
      if (value) localStorage.setItem(part, value);
      else localStorage.removeItem(part);
    }
  } catch {
    // With storage blocked, the pass lasts as long as the page.
  }
}

/** Takes the secret out of the address bar, where it could be read or shared. */
export function takeSecret(): string | undefined {
  const secret = location.hash.slice(1);
  if (!secret) return undefined;
  history.replaceState(null, '', location.pathname);
  return secret.length <= LONGEST_TOKEN ? secret : undefined;
}
