export type Algorithm = 'token-bucket' | 'sliding-window' | 'fixed-window';

export interface Rule {
  readonly algorithm: Algorithm;
  readonly limit: number;
  readonly windowMs: number;
  /** How many requests may come at once: the bucket's size, or a window's limit. */
  readonly burst: number;
}

export interface Use {
  readonly at: number;
  readonly amount: number;
}

/** What one key has used, oldest first. Every figure is a whole number, so that Lua gets the very same results. */
export type Usage = readonly Use[];

/** Pure functions, mirrored by lua/algorithms.lua. All but `age` take a usage that has been aged to `now`. */
export interface Arithmetic {
  age(rule: Rule, usage: Usage, now: number): Usage;
  /** How many more requests fit now. */
  room(rule: Rule, usage: Usage): number;
  add(rule: Rule, usage: Usage, now: number): Usage;
  /** Undoes the `add` that was made at `addedAt`. */
  remove(rule: Rule, usage: Usage, addedAt: number, now: number): Usage;
  /** When a usage with no room has some again. */
  roomAt(rule: Rule, usage: Usage): number;
  /** When this use is gone. */
  endOf(rule: Rule, use: Use): number;
}

/** A sliding window keeps a limit up to this size request by request, and a larger one in this many slices. */
export const SLICES = 32;

/** One use: the tokens missing from the bucket, times `windowMs`. It drains by `limit` a millisecond. */
const tokenBucket: Arithmetic = {
  age: ({ limit }, [use], now) => (use ? useOf(now, use.amount - (now - use.at) * limit) : []),
  room: ({ burst, windowMs }, usage) => burst - Math.ceil(total(usage) / windowMs),
  add: ({ windowMs }, usage, now) => useOf(now, total(usage) + windowMs),
  remove: ({ windowMs }, usage, _addedAt, now) => useOf(now, total(usage) - windowMs),
  roomAt: ({ burst, limit, windowMs }, usage) =>
    (usage[0] as Use).at + Math.ceil((total(usage) - (burst - 1) * windowMs) / limit),
  endOf: ({ limit }, { at, amount }) => at + Math.ceil(amount / limit),
};

/** In both windows, a use is a number of requests that count until it is `windowMs` old. */
const windows: Omit<Arithmetic, 'add' | 'remove'> = {
  age: ({ windowMs }, usage, now) => usage.filter(({ at }) => at + windowMs > now),
  room: ({ limit }, usage) => limit - total(usage),
  roomAt: ({ windowMs }, usage) => (usage[0] as Use).at + windowMs,
  endOf: ({ windowMs }, { at }) => at + windowMs,
};

/** One use, dated by its first request, so that keys do not all start afresh at the top of the minute. */
const fixedWindow: Arithmetic = {
  ...windows,
  add: (_rule, usage, now) => useOf(usage[0]?.at ?? now, total(usage) + 1),
  remove: (_rule, usage, addedAt) => lessOne(usage, usage[0] && usage[0].at <= addedAt ? 0 : -1),
};

/** A slice is dated by its last request, so it errs on the strict side: no span of `windowMs` holds over `limit`. */
const slidingWindow: Arithmetic = {
  ...windows,
  add({ limit, windowMs }, usage, now) {
    const sliceMs = limit <= SLICES ? 1 : Math.ceil(windowMs / SLICES);
    const last = usage.at(-1);
    const joins = last && Math.floor(last.at / sliceMs) === Math.floor(now / sliceMs);
    return joins ? usage.with(-1, { at: now, amount: last.amount + 1 }) : [...usage, { at: now, amount: 1 }];
  },
  remove({ windowMs }, usage, addedAt, now) {
    const place = usage.findIndex(({ at }) => at >= addedAt);
    return addedAt + windowMs > now ? lessOne(usage, place) : usage;
  },
};

export const ALGORITHMS: Readonly<Record<Algorithm, Arithmetic>> = {
  'token-bucket': tokenBucket,
  'sliding-window': slidingWindow,
  'fixed-window': fixedWindow,
};

function total(usage: Usage): number {
  return usage.reduce((sum, { amount }) => sum + amount, 0);
}

function useOf(at: number, amount: number): Usage {
  return amount > 0 ? [{ at, amount }] : [];
}

function lessOne(usage: Usage, place: number): Usage {
  const use = usage[place];
  return use ? usage.toSpliced(place, 1, ...useOf(use.at, use.amount - 1)) : usage;
}
