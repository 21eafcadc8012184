import type { Role } from '../policy/policy.ts';
import type { Slot } from '../queue/slots.ts';
import type { RefusedEvent } from '../report/events.ts';
import type { Held } from '../store/store.ts';

export interface Admitted {
  readonly kind: 'admitted';
  readonly id: number;
  readonly role: Role;
  readonly held: Held;
  readonly suspicious: boolean;
  /** The expiry of the token that a success would earn, or 0. */
  readonly trustUntil: number;
  slot: Slot | undefined;
}

export interface Refused extends Omit<RefusedEvent, 'enforced'> {
  readonly kind: 'refused';
}

/** Redis is down, and `onStoreFailure` is `'allow'`. */
export interface Undecided {
  readonly kind: 'undecided';
}

export type Decision = Admitted | Refused | Undecided;
