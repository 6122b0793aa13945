import type { RelayLimits } from './relay-limits.ts';

/** Counts a request from an address. Gives 0 if it may go ahead, and otherwise the seconds until one may. */
export type RateLimit = (address: string) => number;

/** Keeps a token bucket for each address. */
export function createRateLimit({ burst, requestsPerSecond, addresses }: RelayLimits): RateLimit {
  const buckets = new Map<string, { tokens: number; at: number }>();
  return (address) => {
    const now = Date.now();
    const last = buckets.get(address) ?? { tokens: burst, at: now };
    const tokens = Math.min(burst, last.tokens + (Math.max(0, now - last.at) * requestsPerSecond) / 1000);
    const isAllowed = tokens >= 1;
    // A map keeps the order of insertion, so this leaves the quietest address first.
    buckets.delete(address);
    buckets.set(address, { tokens: isAllowed ? tokens - 1 : tokens, at: now });
    const [quietest] = buckets.keys();
    if (buckets.size > addresses) buckets.delete(quietest);
    return isAllowed ? 0 : Math.ceil((1 - tokens) / requestsPerSecond);
  };
}
