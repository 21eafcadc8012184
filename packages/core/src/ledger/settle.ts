import { type Ladder, scoreMsAt } from '../policy/ladder.ts';
import type { Role } from '../policy/policy.ts';
import type { LedgerKind } from '../policy/table.ts';
import { raiseAlert } from './alert.ts';
import { addShare, charge, count, type Moment, takeBack } from './charge.ts';
import { type Effect, LEDGER_KINDS, type Outcome, SETTLED, type Settle } from './command.ts';
import { findCounter, type Hold, keep, type Ledger, type Ledgers, prune, sameClient } from './ledger.ts';
import { earnTrust } from './trust.ts';

type Holds = { [Kind in LedgerKind]?: Hold | undefined };

/** A hold is settled once, so a resent settlement finds nothing to do. */
export function settle(command: Settle, ledgers: Ledgers, moment: Moment): Effect {
  const holds: Holds = {};
  for (const kind of LEDGER_KINDS) holds[kind] = ledgers[kind]?.holds.find((hold) => hold.id === command.id);
  const role = moment.policy.rolesById[(holds.account ?? holds.trust ?? holds.network)?.role ?? 0];
  if (!role) return { result: 0, forgivenMs: 0 };

  const succeeded = command.outcome === 'success';
  const counted = command.outcome === 'failure' || !excuse(command.outcome, role, holds, ledgers, moment);
  let result = SETTLED.found | (counted ? SETTLED.counted : 0);
  let forgivenMs = 0;
  for (const kind of role.ledgers) {
    const ledger = ledgers[kind];
    const hold = holds[kind];
    if (!ledger || !hold) continue;
    release(ledger, hold, succeeded);
    if (counted) result |= countFailure(command, ledger, kind, role, hold, moment);
    else if (succeeded || hold.lapsed) forgivenMs += forgive(ledger, role, hold, succeeded, moment);
  }
  if (succeeded && earnTrust(command, ledgers, moment)) result |= SETTLED.credited;
  return { result, forgivenMs };
}

/** The allowances that an outcome draws on. A server's error is not held against the network. */
export function excusesFor(outcome: Outcome, role: Role): readonly Ladder[] {
  if (outcome === 'serverError') return role.excuses.filter((ladder) => ladder.ledger !== 'network');
  return outcome === 'clientError' ? role.excuses : [];
}

export function hasExcuse(ledger: Ledger, ladder: Ladder, party: number, now: number): boolean {
  const counter = findCounter(ledger, ladder, party);
  return !counter || scoreMsAt(counter, now) + ladder.decayMs <= ladder.topMs;
}

/** Spends an excuse from each allowance, or from none. */
function excuse(outcome: Outcome, role: Role, holds: Holds, ledgers: Ledgers, moment: Moment): boolean {
  const drawn = excusesFor(outcome, role).flatMap((ladder) => {
    const [ledger, hold] = [ledgers[ladder.ledger], holds[ladder.ledger]];
    return ledger && hold ? [{ ledger, ladder, hold }] : [];
  });
  if (!drawn.every(({ ledger, ladder, hold }) => hasExcuse(ledger, ladder, hold.party, moment.now))) return false;
  for (const { ledger, ladder, hold } of drawn) count(ledger, ladder, hold, moment);
  return true;
}

/** A success also ends the client's earlier attempts, so that a failure which is reported late cannot undo it. */
function release(ledger: Ledger, hold: Hold, succeeded: boolean): void {
  const earlier = succeeded ? ledger.holds.slice(0, ledger.holds.indexOf(hold)) : [];
  ledger.holds = keep(ledger.holds, (other) => other !== hold && !(sameClient(other, hold) && earlier.includes(other)));
}

function countFailure(
  command: Settle,
  ledger: Ledger,
  kind: LedgerKind,
  role: Role,
  hold: Hold,
  moment: Moment,
): number {
  if (!hold.lapsed) charge(ledger, kind, role, hold, moment);
  const service = kind === 'account' && role.charges.find((ladder) => ladder.ledger === 'service');
  if (service) addShare(ledger, service, hold, command.serviceMs, moment.now);
  if (!raiseAlert(ledger, moment)) return 0;
  return kind === 'account' ? SETTLED.accountAlert : SETTLED.networkAlert;
}

/** Takes back all of the client's shares, or else what is left of its one lapsed attempt. Returns the service's part. */
function forgive(ledger: Ledger, role: Role, hold: Hold, all: boolean, moment: Moment): number {
  let serviceMs = 0;
  const own = ledger.shares.filter((share) => sameClient(share, hold));
  for (const ladder of moment.policy.ladders) {
    const share = ladder && own.find((one) => one.ladder === ladder.id);
    if (!ladder || !share || !(all || (ladder.ledger !== 'service' && role.charges.includes(ladder)))) continue;
    const mostMs = all ? Number.POSITIVE_INFINITY : ladder.decayMs - (moment.now - hold.until);
    const amountMs = takeBack(ledger, share, mostMs, moment);
    if (ladder.ledger === 'service') serviceMs = amountMs;
  }
  prune(ledger, moment.policy, moment.now);
  return serviceMs;
}
