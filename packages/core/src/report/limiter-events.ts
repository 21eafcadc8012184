import type { StoreEvents } from './events.ts';

export interface RateLimiterEvents extends StoreEvents {
  admitted: undefined;
  refused: {
    /** A keyed pseudonym. */
    readonly key: string;
    readonly reason: 'rate' | 'concurrency' | 'store';
    readonly retryAfterMs: number;
  };
}
