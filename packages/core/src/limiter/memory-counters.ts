import { type Appraiser, BoundedTable } from '../store/memory/bounded-table.ts';
import type { Rule, Usage } from './algorithms.ts';
import { applyStep, lifeMsOf, type Step, type Stepped } from './step.ts';

export interface Counted extends Stepped {
  /** It was counted in this process, so that is where to return it. */
  readonly local: boolean;
}

/** Where a limiter's usage lives. */
export interface Counters {
  readonly down: boolean;
  /** Never rejects. In an outage with no local fallback, it says what to do instead. */
  run(step: Step): Counted | Promise<Counted | 'deny' | 'allow'>;
  /** Undoes a take. Never rejects. */
  giveBack(key: string, taken: Counted): unknown;
  close(): void;
}

interface Entry {
  usage: Usage;
  bytes: number;
  /** When Redis last told this usage, where a step may be answered from it. */
  toldAt: number | undefined;
}

const ENTRY_BYTES = 240;
const USE_BYTES = 80;
const FRESH_MS = 1000;

export class MemoryCounters implements Counters {
  readonly down = false;
  readonly #rule: Rule;
  readonly #now: () => number;
  readonly #table: BoundedTable<Entry>;

  constructor(rule: Rule, now: () => number, limitBytes: number, onFull: () => void) {
    this.#rule = rule;
    this.#now = now;
    this.#table = new BoundedTable(limitBytes, appraiser(rule), onFull);
  }

  run(step: Step): Counted {
    const stored = this.#table.get(step.key)?.usage ?? [];
    const { now, room, usage } = applyStep(this.#rule, step, stored, this.#now());
    if (usage !== stored) this.#save(step.key, usage, now, undefined);
    return { now, room, usage, local: true };
  }

  giveBack(key: string, taken: Counted): void {
    this.run({ type: 'return', key, takenAt: taken.now });
  }

  close(): void {}

  /** Takes note of what Redis said. */
  learn(step: Step, { usage, now, room }: Stepped): void {
    // Only what Redis has refused is refused from memory: a place that was just taken may yet be returned.
    const quotable = step.type === 'peek' || (step.type === 'take' && room === 0);
    this.#save(step.key, usage, now, quotable ? now : undefined);
  }

  /** Answers a step that would change nothing from what Redis said less than a second ago. */
  recall(step: Step): Counted | undefined {
    const entry = this.#table.get(step.key);
    const now = this.#now();
    if (entry?.toldAt === undefined || Math.abs(now - entry.toldAt) >= FRESH_MS) return undefined;
    const { room, usage } = applyStep(this.#rule, step, entry.usage, now);
    return step.type === 'peek' || room === 0 ? { now, room, usage, local: true } : undefined;
  }

  #save(key: string, usage: Usage, now: number, toldAt: number | undefined): void {
    const entry = this.#table.get(key) ?? { usage, bytes: 0, toldAt };
    entry.usage = usage;
    entry.toldAt = toldAt;
    this.#table.save(key, entry, now);
  }
}

/** A full table forgets first the keys that have used least, so that a flood of new keys frees no heavy user. */
function appraiser(rule: Rule): Appraiser<Entry> {
  return {
    bytes: ({ usage }) => ENTRY_BYTES + usage.length * USE_BYTES,
    worth({ usage }, now) {
      if (lifeMsOf(rule, usage, now) === 0) return undefined;
      return 1 - applyStep(rule, { type: 'peek', key: '' }, usage, now).room / rule.burst;
    },
  };
}
