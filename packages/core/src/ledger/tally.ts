import { rung, scoreMsAt } from '../policy/ladder.ts';
import { LADDERS, type LadderName } from '../policy/table.ts';
import type { Moment } from './charge.ts';
import { findCounter, type Ledger } from './ledger.ts';

/** A shared ladder's score in whole failures, net of credit. */
export function failuresOn(ledger: Ledger | undefined, name: LadderName, { policy, now }: Moment): number {
  const ladder = policy.ladders[LADDERS[name].id];
  const counter = ladder && ledger && findCounter(ledger, ladder, 0);
  return counter ? Math.max(0, rung(ladder, scoreMsAt(counter, now))) : 0;
}

/** The networks in an account's ledger, or the accounts in a network's, whose failures have not decayed. */
export function failingParties(ledger: Ledger | undefined): number {
  return new Set(ledger?.shares.map((share) => share.party)).size;
}
