import type { LedgerKind } from '../policy/table.ts';
import type { Ledgers } from './ledger.ts';

/** The pseudonyms of the ledgers that a command is about. */
export type Keys = { readonly [Kind in LedgerKind]?: string | undefined };

export const LEDGER_KINDS: readonly LedgerKind[] = ['account', 'trust', 'network', 'service'];

/** Who is asking, as 48-bit tags. 0 stands for no network and no token. */
export interface Asker {
  readonly account: number;
  readonly spelling: number;
  readonly network: number;
  readonly token: number;
  readonly tokenExpiresAt: number;
}

/** Admits the attempt in the first open role of `roles`, and holds its place. The result is the role's id, or 0. */
export interface Reserve {
  readonly type: 'reserve';
  readonly keys: Keys;
  readonly id: number;
  readonly asker: Asker;
  /** A bit for each role id. */
  readonly roles: number;
}

export type Outcome = 'success' | 'failure' | 'ignored' | 'clientError' | 'serverError';

/** Ends the attempt that was reserved as `id`. The result is made of `SETTLED` bits. */
export interface Settle {
  readonly type: 'settle';
  readonly keys: Keys;
  readonly id: number;
  readonly asker: Asker;
  readonly outcome: Outcome;
  /** What a failure adds to `service`. That ladder is batched, so its shares are kept in the account's ledger. */
  readonly serviceMs: number;
  /** The expiry of the token that a success earns, or 0 when it earns no trust. */
  readonly trustUntil: number;
}

export const SETTLED = {
  found: 1,
  counted: 2,
  credited: 4,
  accountAlert: 8,
  networkAlert: 16,
  serviceAlert: 32,
} as const;

export interface ServiceChange {
  /** What failures have added to the score, less what was forgiven and credited. */
  readonly changeMs: number;
  /** The time of the last failure, or 0 if there was none. */
  readonly failedAt: number;
}

/** Changes the service's ledger in bulk, or gives a network's one credit. It applies once per `id` and `until`. */
export interface Adjust extends ServiceChange {
  readonly type: 'adjust';
  readonly keys: Keys;
  readonly id: number;
  readonly until: number;
}

/** The result of `reset` is 1 when there was something to clear. */
export interface Operate {
  readonly type: 'read' | 'reset' | 'revoke';
  readonly keys: Keys;
  readonly spelling?: number;
}

export type Command = Reserve | Settle | Adjust | Operate;

export interface Effect {
  readonly result: number;
  /** What a settlement takes back from `service`. */
  readonly forgivenMs: number;
}

export interface Reply extends Effect {
  /** The store's time. */
  readonly now: number;
  /** As they stand after the command. */
  readonly ledgers: Ledgers;
}
