import type { Logger, LogLevel } from './logger.ts';

const WINDOW_MS = 10_000;
const LINES_PER_WINDOW = 20;

interface Ration {
  startedAt: number;
  lines: number;
  suppressed: number;
}

/**
 * Keeps a flood of requests from flooding the log. Each kind of line has a ration of its own, so that a common one
 * cannot crowd out a rare one, and the next line that is written says how many were left out.
 */
export class RationedLog {
  readonly #rations = new Map<string, Ration>();
  readonly #names: object;
  readonly #now: () => number;

  /** `names` goes into every line. */
  constructor(names: object, now: () => number) {
    this.#names = names;
    this.#now = now;
  }

  write(log: Logger, level: LogLevel, message: string, kind: string, fields: object): void {
    const now = this.#now();
    const ration = this.#rations.get(kind) ?? this.#open(kind, now);
    if (Math.abs(now - ration.startedAt) >= WINDOW_MS) Object.assign(ration, { startedAt: now, lines: 0 });
    if (ration.lines >= LINES_PER_WINDOW) {
      ration.suppressed += 1;
      return;
    }
    const { suppressed } = ration;
    Object.assign(ration, { lines: ration.lines + 1, suppressed: 0 });
    log[level]({ ...this.#names, ...fields, ...(suppressed > 0 && { suppressed }) }, message);
  }

  #open(kind: string, startedAt: number): Ration {
    const ration = { startedAt, lines: 0, suppressed: 0 };
    this.#rations.set(kind, ration);
    return ration;
  }
}
