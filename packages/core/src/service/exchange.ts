import { randomId } from '../identity/device-tokens.ts';
import type { Adjust, Keys, Reply, ServiceChange } from '../ledger/command.ts';
import type { Store } from '../store/store.ts';

export interface SharedService {
  readonly store: Store;
  readonly keys: Keys;
  /** After this time, a call sent now has either run or never will. */
  lateAfter(): number;
}

/** Hears the ladder as Redis has it, and the changes that have been made here since they were sent. */
type OnReply = (reply: Reply, unsent: ServiceChange) => void;

const SEND_EVERY_MS = 250;
const FRESH_MS = 1000;
const NOTHING: ServiceChange = { changeMs: 0, failedAt: 0 };

/** Sends this process's changes to the `service` ladder, and reads everyone else's. */
export class Exchange {
  readonly #shared: SharedService;
  readonly #onReply: OnReply;
  readonly #id = randomId();
  #unsent = NOTHING;
  #readAt = Number.NEGATIVE_INFINITY;
  #sentUntil = 0;
  #underWay: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(shared: SharedService, onReply: OnReply) {
    this.#shared = shared;
    this.#onReply = onReply;
  }

  /** False while Redis is down, when the change stays with this process. */
  add(change: ServiceChange, urgent: boolean): boolean {
    if (this.#shared.store.down) return false;
    const { changeMs, failedAt } = this.#unsent;
    this.#unsent = { changeMs: changeMs + change.changeMs, failedAt: change.failedAt || failedAt };
    if (urgent) void this.#start();
    else this.#startSoon();
    return true;
  }

  /** A promise only when the last reading is stale. */
  refresh(now: number): Promise<void> | undefined {
    return Math.abs(now - this.#readAt) > FRESH_MS && !this.#shared.store.down ? this.#start() : undefined;
  }

  /** Resolves once everything up to now has been sent, and the ladder read. */
  async flush(): Promise<void> {
    await this.#underWay;
    await this.#start();
  }

  async close(): Promise<void> {
    if (this.#unsent !== NOTHING && !this.#shared.store.down) await this.flush();
    await this.#underWay;
    clearTimeout(this.#timer);
  }

  /** A batch that fails is lost, rather than perhaps counted twice. */
  #start(): Promise<void> {
    this.#underWay ??= this.#send()
      .catch(() => {})
      .finally(() => {
        this.#underWay = undefined;
        if (this.#unsent !== NOTHING) this.#startSoon();
      });
    return this.#underWay;
  }

  #startSoon(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      void this.#start();
    }, SEND_EVERY_MS).unref();
  }

  async #send(): Promise<void> {
    const { store, keys } = this.#shared;
    this.#sentUntil = Math.max(this.#sentUntil + 1, this.#shared.lateAfter() + FRESH_MS);
    const batch: Adjust = { type: 'adjust', keys, id: this.#id, until: this.#sentUntil, ...this.#unsent };
    const command = this.#unsent === NOTHING ? ({ type: 'read', keys } as const) : batch;
    this.#unsent = NOTHING;
    const reply = await store.operate(command);
    this.#readAt = reply.now;
    this.#onReply(reply, this.#unsent);
  }
}
