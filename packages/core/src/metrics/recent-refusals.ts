import type { Pseudonyms } from '../report/events.ts';

/** Twice the longest default wait. */
const KEPT_MS = 3_600_000;
const MOST_PER_GENERATION = 10_000;

/** Which accounts were lately refused, and from where. When one generation is full, the one before it is dropped. */
export class RecentRefusals {
  readonly #now: () => number;
  #young = new Map<string, number>();
  #old = new Map<string, number>();

  constructor(now: () => number) {
    this.#now = now;
  }

  add(account: string, network: string | undefined): void {
    if (this.#young.size >= MOST_PER_GENERATION) [this.#old, this.#young] = [this.#young, new Map()];
    this.#young.set(`${account}${network}`, this.#now());
  }

  /** Whether this pair was refused lately. It is then forgotten, so that one wait is told once. */
  take({ account, network }: Pseudonyms): boolean {
    const key = `${account}${network}`;
    const refusedAt = this.#young.get(key) ?? this.#old.get(key);
    if (refusedAt === undefined) return false;
    this.#young.delete(key);
    this.#old.delete(key);
    return this.#now() - refusedAt < KEPT_MS;
  }
}
