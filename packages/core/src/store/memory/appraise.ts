import { catchUp } from '../../ledger/charge.ts';
import { isEmpty, type Ledger, MARK, markedUntil } from '../../ledger/ledger.ts';
import { type Ladder, nextAllowedAt, scoreMsAt } from '../../policy/ladder.ts';
import { LIMITS } from '../../policy/limits.ts';
import type { Policy } from '../../policy/policy.ts';
import type { LedgerKind } from '../../policy/table.ts';
import type { Appraiser, Sized } from './bounded-table.ts';

export interface StoredLedger extends Ledger, Sized {
  readonly kind: LedgerKind;
  /** Holds failures that Redis never saw. */
  local: boolean;
}

const LEDGER_BYTES = 340;
const ITEM_BYTES = 125;

export function ledgerAppraiser(policy: Policy): Appraiser<StoredLedger> {
  return {
    bytes: ({ counters, shares, holds, marks }) =>
      LEDGER_BYTES + ITEM_BYTES * (counters.length + shares.length + holds.length + marks.length),
    worth(ledger, now) {
      catchUp(ledger, ledger.kind, { policy, now });
      if (isEmpty(ledger)) return undefined;
      // Dropping either of these would undo a promise rather than forget a score.
      if (ledger.holds.some((hold) => !hold.lapsed) || markedUntil(ledger, MARK.revoked) > 0) return 1;
      let worth = 0;
      for (const counter of ledger.counters) {
        const ladder = policy.ladders[counter.ladder] as Ladder;
        // Relative to the free allowance, so that ladders compare. A score of 0.5 is the first to cost a wait.
        const relative = Math.max(0, scoreMsAt(counter, now)) / ladder.decayMs / (ladder.free + 1);
        worth = Math.max(worth, relative / (relative + 1), nextAllowedAt(ladder, counter) > now ? 0.5 : 0);
      }
      const knownForMs = ledger.kind === 'trust' ? (ledger.marks.at(-1)?.until ?? now) - now : 0;
      return Math.max(worth, Math.min(1, knownForMs / LIMITS.knownNetworkMs) / 4);
    },
  };
}
