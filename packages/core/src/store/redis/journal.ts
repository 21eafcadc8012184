import type { Settle } from '../../ledger/command.ts';

/** Only attempts that were in flight when Redis failed get here, so this is seldom approached. */
const MOST_KEPT = 10_000;
const AT_ONCE = 64;
/** A settlement that a healthy Redis keeps rejecting must not keep the breaker open. */
const MOST_TRIES = 5;

/** Settlements that Redis missed. Without them, a sign-in would lapse into a failure. */
export class Journal {
  readonly #tries = new Map<Settle, number>();
  readonly #onDropped: () => void;

  constructor(onDropped: () => void) {
    this.#onDropped = onDropped;
  }

  add(command: Settle): void {
    if (this.#tries.size < MOST_KEPT) this.#tries.set(command, 0);
    else this.#onDropped();
  }

  /** Sends everything, including what is added meanwhile. Rejects at the first failure, and keeps the rest. */
  async replay(send: (command: Settle) => Promise<unknown>): Promise<void> {
    while (this.#tries.size > 0) {
      const next = [...this.#tries].slice(0, AT_ONCE);
      await Promise.all(next.map(([command, tries]) => this.#replayOne(command, tries + 1, send)));
    }
  }

  async #replayOne(command: Settle, tries: number, send: (command: Settle) => Promise<unknown>): Promise<void> {
    if (tries > MOST_TRIES) this.#onDropped();
    else {
      this.#tries.set(command, tries);
      await send(command);
    }
    this.#tries.delete(command);
  }
}
