import type { Reporter } from '../../report/reporter.ts';

const FIRST_PROBE_MS = 500;
const SLOWEST_PROBE_MS = 2000;

/** Opens at the first failure, so that a login pays the deadline once at most, and probes off the request path. */
export class Breaker {
  open = false;
  readonly #reporter: Pick<Reporter, 'emit'>;
  readonly #recover: () => Promise<void>;
  #timer: NodeJS.Timeout | undefined;
  #stopped = false;

  /** `recover` resolves once Redis is fit to use again. */
  constructor(reporter: Pick<Reporter, 'emit'>, recover: () => Promise<void>) {
    this.#reporter = reporter;
    this.#recover = recover;
  }

  trip(cause: string): void {
    if (this.open) return;
    this.open = true;
    this.#reporter.emit('store', { state: 'down', cause });
    this.#probeIn(FIRST_PROBE_MS);
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  #probeIn(delayMs: number): void {
    if (this.#stopped) return;
    const close = (): void => {
      this.open = false;
      this.#reporter.emit('store', { state: 'up', cause: undefined });
    };
    const retry = (): void => this.#probeIn(Math.min(delayMs * 1.25, SLOWEST_PROBE_MS));
    this.#timer = setTimeout(() => this.#recover().then(close, retry), delayMs).unref();
  }
}
