import { randomId } from '../identity/device-tokens.ts';
import { changeService } from '../ledger/apply.ts';
import { underAlert } from '../ledger/charge.ts';
import { type Adjust, type Keys, SETTLED, type ServiceChange } from '../ledger/command.ts';
import { emptyLedger, findCounter, type Ledger, prune } from '../ledger/ledger.ts';
import { waitMsOn } from '../ledger/standing.ts';
import { type Ladder, rung, scoreMsAt } from '../policy/ladder.ts';
import type { Policy } from '../policy/policy.ts';
import type { Store } from '../store/store.ts';

export interface SharedService {
  readonly keys: Keys;
  /** After this time, a call sent now has either run or never will. */
  lateAfter(): number;
}

const SEND_EVERY_MS = 250;
const FRESH_MS = 1000;
const NOTHING: ServiceChange = { failures: 0, failedAt: 0, forgivenMs: 0, credits: 0 };

/**
 * The `service` ladder. Every stranger answers to it, so each process keeps a copy and sends its changes in batches:
 * no key is touched by every attempt. Without Redis, the copy is all there is.
 */
export class Service {
  #copy: Ledger = emptyLedger();
  #unsent = NOTHING;
  #readAt = Number.NEGATIVE_INFINITY;
  #sentUntil = 0;
  #syncing: Promise<void> | undefined;
  #timer: NodeJS.Timeout | undefined;
  readonly #id = randomId();

  constructor(
    private readonly ladder: Ladder,
    private readonly policy: Policy,
    private readonly store: Store,
    private readonly shared: SharedService | undefined,
    private readonly onAlert: (failures: number) => void,
  ) {}

  ledger(now: number): Ledger {
    prune(this.#copy, this.policy, now);
    return this.#copy;
  }

  closed(now: number): boolean {
    return this.policy.enforceService && waitMsOn(this.#copy, this.ladder, 0, now) > 0;
  }

  alerted(now: number): boolean {
    return underAlert(this.#copy) && underAlert(this.ledger(now));
  }

  /** What a failure would add now. */
  roomMs(now: number): number {
    return Math.min(this.ladder.decayMs, Math.max(0, this.ladder.topMs - this.#scoreMs(now)));
  }

  /** A promise only when the copy is stale and has to be read again. */
  refresh(now: number): Promise<void> | undefined {
    return this.shared && Math.abs(now - this.#readAt) > FRESH_MS && !this.store.down ? this.sync() : undefined;
  }

  change(change: ServiceChange, now: number): void {
    const began = changeService(this.ledger(now), change, { policy: this.policy, now });
    // Otherwise Redis decides which instance raises the alert.
    if (began && (!this.shared || this.store.down)) this.#alert(now);
    if (!this.shared || this.store.down) return;
    this.#unsent = {
      failures: this.#unsent.failures + change.failures,
      failedAt: change.failures > 0 ? change.failedAt : this.#unsent.failedAt,
      forgivenMs: this.#unsent.forgivenMs + change.forgivenMs,
      credits: this.#unsent.credits + change.credits,
    };
    if (began) void this.sync();
    else this.#sendSoon();
  }

  /** Sends what is unsent, and reads the ladder. A batch that fails is lost, rather than perhaps counted twice. */
  sync(): Promise<void> {
    this.#syncing ??= this.#exchange()
      .catch(() => {})
      .finally(() => {
        this.#syncing = undefined;
        if (this.#unsent !== NOTHING) this.#sendSoon();
      });
    return this.#syncing;
  }

  /** Like `sync`, but does not settle for an exchange that is already under way. */
  async flush(): Promise<void> {
    await this.#syncing;
    await this.sync();
  }

  async close(): Promise<void> {
    if (this.#unsent !== NOTHING && !this.store.down) await this.flush();
    await this.#syncing;
    clearTimeout(this.#timer);
  }

  async #exchange(): Promise<void> {
    if (!this.shared) return;
    const { keys } = this.shared;
    this.#sentUntil = Math.max(this.#sentUntil + 1, this.shared.lateAfter() + FRESH_MS);
    const batch: Adjust = { type: 'adjust', keys, id: this.#id, until: this.#sentUntil, ...this.#unsent };
    const command = this.#unsent !== NOTHING ? batch : ({ type: 'read', keys } as const);
    this.#unsent = NOTHING;
    const reply = await this.store.operate(command);
    this.#copy = reply.ledgers.service as Ledger;
    this.#readAt = reply.now;
    if (reply.result & SETTLED.serviceAlert) this.#alert(reply.now);
    changeService(this.#copy, this.#unsent, { policy: this.policy, now: reply.now });
  }

  #sendSoon(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      void this.sync();
    }, SEND_EVERY_MS).unref();
  }

  #scoreMs(now: number): number {
    const counter = findCounter(this.#copy, this.ladder, 0);
    return counter ? scoreMsAt(counter, now) : 0;
  }

  #alert(now: number): void {
    this.onAlert(rung(this.ladder, this.#scoreMs(now)));
  }
}
