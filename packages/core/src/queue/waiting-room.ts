/** Attempts in flight on other instances end without telling us. */
const POLL_MS = 50;

interface Waiter {
  lane: string | undefined;
  /** It was called while it was trying, so it should try once more. */
  called: boolean;
  expired: boolean;
  resume: (() => void) | undefined;
}

/** One request's place in the room. Its time runs from `enter`, across all the lanes it waits in. */
export interface Ticket {
  /** Waits in a lane, first come first served. True when it is worth trying again, false when time is up. */
  turn(lane: string): Promise<boolean>;
  leave(): void;
}

/** Only the head of a lane tries again, and it calls the next when it leaves, so a crowd never stampedes the store. */
export class WaitingRoom {
  size = 0;
  readonly #lanes = new Map<string, Set<Waiter>>();
  readonly #groups = new Map<string, number>();
  readonly #timeoutMs: number;
  readonly #mostPerGroup: number;
  #poll: NodeJS.Timeout | undefined;

  constructor(timeoutMs: number, mostPerGroup: number) {
    this.#timeoutMs = timeoutMs;
    this.#mostPerGroup = mostPerGroup;
  }

  /** Each group has places of its own. Undefined when they are all taken. */
  enter(group: string): Ticket | undefined {
    if ((this.#groups.get(group) ?? 0) >= this.#mostPerGroup) return undefined;
    const waiter: Waiter = { lane: undefined, called: false, expired: false, resume: undefined };
    const timer = setTimeout(() => expire(waiter), this.#timeoutMs);
    this.#count(group, 1);
    return {
      turn: async (lane) => {
        this.#move(waiter, lane);
        if (!waiter.called && !waiter.expired) await new Promise<void>((resume) => Object.assign(waiter, { resume }));
        waiter.called = false;
        return !waiter.expired;
      },
      leave: () => {
        clearTimeout(timer);
        this.#move(waiter, undefined);
        this.#count(group, -1);
      },
    };
  }

  occupied(lane: string): boolean {
    return this.#lanes.has(lane);
  }

  call(lane: string): void {
    const head = this.#lanes.get(lane)?.values().next().value;
    if (!head) return;
    head.called = true;
    head.resume?.();
  }

  /** Sends everyone away. */
  close(): void {
    for (const lane of this.#lanes.values()) lane.forEach(expire);
  }

  #move(waiter: Waiter, lane: string | undefined): void {
    const from = waiter.lane;
    if (from === lane) return;
    waiter.lane = lane;
    if (lane !== undefined) this.#lanes.set(lane, (this.#lanes.get(lane) ?? new Set<Waiter>()).add(waiter));
    if (from === undefined) return;
    const left = this.#lanes.get(from) as Set<Waiter>;
    left.delete(waiter);
    if (left.size === 0) this.#lanes.delete(from);
    else this.call(from);
  }

  #count(group: string, change: number): void {
    this.#groups.set(group, (this.#groups.get(group) ?? 0) + change);
    this.size += change;
    if (this.size > 0) this.#poll ??= setInterval(() => this.#callAll(), POLL_MS).unref();
    else {
      clearInterval(this.#poll);
      this.#poll = undefined;
    }
  }

  #callAll(): void {
    for (const lane of this.#lanes.keys()) this.call(lane);
  }
}

function expire(waiter: Waiter): void {
  waiter.expired = true;
  waiter.resume?.();
}
