export interface Sized {
  /** What the table last charged for this entry. */
  bytes: number;
}

export interface Appraiser<Entry> {
  /** About how much heap the entry and its key take. */
  bytes(entry: Entry): number;
  /** From 0 to 1: how much is lost by dropping it. Undefined once it has expired. */
  worth(entry: Entry, now: number): number | undefined;
}

const GRADES = 64;
const FIRST_SWEEP_BYTES = 2 ** 20;
/** A sweep visits every entry, so it frees enough to be rare. */
const KEPT_WHEN_FULL = 0.8;

/** A map with a size limit and no timers. It sweeps whenever it has doubled, and when full drops the least worth. */
export class BoundedTable<Entry extends Sized> {
  readonly #entries = new Map<string, Entry>();
  readonly #limitBytes: number;
  readonly #appraiser: Appraiser<Entry>;
  readonly #onFull: () => void;
  #bytes = 0;
  #sweepAtBytes: number;

  constructor(limitBytes: number, appraiser: Appraiser<Entry>, onFull: () => void) {
    this.#limitBytes = limitBytes;
    this.#appraiser = appraiser;
    this.#onFull = onFull;
    this.#sweepAtBytes = Math.min(limitBytes, FIRST_SWEEP_BYTES);
  }

  get(key: string): Entry | undefined {
    return this.#entries.get(key);
  }

  /** Adds a new entry, whose `bytes` is 0, or notes that one from `get` has changed. */
  save(key: string, entry: Entry, now: number): void {
    if (entry.bytes === 0) this.#entries.set(key, entry);
    this.#charge(entry, this.#appraiser.bytes(entry));
    if (this.#bytes > this.#sweepAtBytes) this.#sweep(now);
  }

  delete(key: string, entry: Entry): void {
    this.#entries.delete(key);
    this.#charge(entry, 0);
  }

  #charge(entry: Entry, bytes: number): void {
    this.#bytes += bytes - entry.bytes;
    entry.bytes = bytes;
  }

  #sweep(now: number): void {
    const full = this.#bytes > this.#limitBytes;
    const graded: string[][] = Array.from({ length: GRADES + 1 }, () => []);
    for (const [key, entry] of this.#entries) {
      const worth = this.#appraiser.worth(entry, now);
      if (worth === undefined) this.delete(key, entry);
      else if (full) graded[Math.floor(worth * GRADES)]?.push(key);
    }
    const keptBytes = this.#limitBytes * KEPT_WHEN_FULL;
    if (full && this.#bytes > keptBytes) {
      // Within a grade, the oldest goes first.
      for (const key of graded.flat()) {
        if (this.#bytes <= keptBytes) break;
        this.delete(key, this.#entries.get(key) as Entry);
      }
      this.#onFull();
    }
    this.#sweepAtBytes = Math.min(this.#limitBytes, Math.max(FIRST_SWEEP_BYTES, this.#bytes * 2));
  }
}
