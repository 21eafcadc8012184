import { catchUp, type Moment } from '../../ledger/charge.ts';
import { emptyLedger, isEmpty, type Ledger } from '../../ledger/ledger.ts';
import type { Policy } from '../../policy/policy.ts';
import type { LedgerKind } from '../../policy/table.ts';
import { worthOf } from './appraise.ts';
import { BoundedTable, type Sized } from './bounded-table.ts';
import { type Packed, pack, unpack } from './packed.ts';

export interface Entry extends Sized {
  readonly kind: LedgerKind;
  packed: Packed;
  /** Holds failures that Redis never saw. */
  local: boolean;
}

/** A ledger that has been taken out, brought up to date, and may be put back. */
export interface Opened {
  readonly kind: LedgerKind;
  readonly key: string;
  readonly entry: Entry | undefined;
  readonly ledger: Ledger;
}

/** Trust has a table of its own, so that no flood of failures can push it out. */
const TRUST_PART = 0.25;
const ENTRY_BYTES = 270;
const NUMBER_BYTES = 8;

/** Keeps ledgers by key, within a limit. */
export class Shelf {
  readonly #scores: BoundedTable<Entry>;
  readonly #trust: BoundedTable<Entry>;

  constructor(policy: Policy, limitBytes: number, onFull: () => void) {
    const appraiser = {
      bytes: ({ packed }: Entry): number => ENTRY_BYTES + NUMBER_BYTES * packed.length,
      worth: (entry: Entry, now: number): number | undefined =>
        worthOf(read(entry, { policy, now }), entry.kind, { policy, now }),
    };
    this.#scores = new BoundedTable(limitBytes * (1 - TRUST_PART), appraiser, onFull);
    this.#trust = new BoundedTable(limitBytes * TRUST_PART, appraiser, onFull);
  }

  find(kind: LedgerKind, key: string): Entry | undefined {
    return this.#table(kind).get(key);
  }

  open(kind: LedgerKind, key: string, moment: Moment): Opened {
    const entry = this.find(kind, key);
    return { kind, key, entry, ledger: entry ? read(entry, moment) : emptyLedger() };
  }

  putBack({ kind, key, entry, ledger }: Opened, local: boolean, now: number): void {
    if (isEmpty(ledger)) {
      if (entry?.bytes) this.#table(kind).delete(key, entry);
      return;
    }
    const packed = pack(ledger);
    const kept = entry ?? { kind, packed, local, bytes: 0 };
    kept.packed = packed;
    kept.local ||= local;
    this.#table(kind).save(key, kept, now);
  }

  #table(kind: LedgerKind): BoundedTable<Entry> {
    return kind === 'trust' ? this.#trust : this.#scores;
  }
}

function read({ packed, kind }: Entry, moment: Moment): Ledger {
  const ledger = unpack(packed);
  catchUp(ledger, kind, moment);
  return ledger;
}
