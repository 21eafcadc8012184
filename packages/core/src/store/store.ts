import type { Adjust, Operate, Reply, Reserve, Settle } from '../ledger/command.ts';
import type { Role } from '../policy/policy.ts';

/** Where an attempt's place is held. `'both'`: in memory, and perhaps in a Redis whose answer never came. */
export type Held = 'memory' | 'redis' | 'both';

export interface Reserved extends Reply {
  readonly held: Held;
}

/** Where the ledgers live. The memory store answers at once, which keeps its replies from going stale. */
export interface Store {
  /** The store's time, as well as this process knows it. */
  now(): number;
  readonly down: boolean;
  /** Never rejects. In an outage with no local fallback, it says what to do instead. */
  reserve(command: Reserve): Reserved | Promise<Reserved | 'deny' | 'allow'>;
  /** Never rejects. */
  settle(command: Settle, held: Held, role: Role): Reply | Promise<Reply>;
  /** Rejects in an outage. */
  operate(command: Operate | Adjust): Promise<Reply>;
  /** Reads from this process in an outage. */
  peek(command: Operate): Promise<Reply>;
  close(): Promise<void>;
}
