import { lower, raise } from '../policy/ladder.ts';
import { LADDERS } from '../policy/table.ts';
import { raiseAlert } from './alert.ts';
import { type Moment, openCounter } from './charge.ts';
import { type Adjust, type Command, LEDGER_KINDS, type Reply, SETTLED, type ServiceChange } from './command.ts';
import { keep, type Ledger, type Ledgers, MARK, markedUntil, NONE, prune, setMark } from './ledger.ts';
import { reserve } from './reserve.ts';
import { settle } from './settle.ts';
import { addCredit, revoke } from './trust.ts';

/** Applies a command to ledgers that have caught up. The files in `store/redis/lua` mirror this folder's. */
export function apply(command: Command, ledgers: Ledgers, moment: Moment): Reply {
  let result = 0;
  let forgivenMs = 0;
  if (command.type === 'reserve') result = reserve(command, ledgers, moment);
  else if (command.type === 'settle') ({ result, forgivenMs } = settle(command, ledgers, moment));
  else if (command.type === 'adjust') result = adjust(command, ledgers, moment);
  else if (command.type === 'reset') result = reset(ledgers);
  else if (command.type === 'revoke') revoke(command.spelling ?? 0, ledgers, moment);
  return { now: moment.now, ledgers, result, forgivenMs };
}

function adjust(command: Adjust, ledgers: Ledgers, moment: Moment): number {
  const ledger = ledgers.service ?? ledgers.network;
  if (!ledger || markedUntil(ledger, MARK.applied, command.id) >= command.until) return 0;
  setMark(ledger, MARK.applied, command.id, command.until);
  if (ledgers.service) return changeService(ledger, command, moment) ? SETTLED.serviceAlert : 0;
  addCredit(ledger, moment);
  return 0;
}

/** Returns whether the change begins a burst. */
export function changeService(ledger: Ledger, change: ServiceChange, moment: Moment): boolean {
  const service = moment.policy.ladders[LADDERS.service.id];
  if (!service) return false;
  const counter = openCounter(ledger, service, 0, moment.policy);
  const failedAt = Math.max(counter.failedAt, Math.min(change.failedAt, moment.now));
  if (change.failedAt > 0) raise(service, counter, failedAt, Math.max(0, change.changeMs));
  if (change.changeMs < 0) lower(service, counter, -change.changeMs, moment.now);
  prune(ledger, moment.policy, moment.now);
  return raiseAlert(ledger, moment);
}

/** Credit, trust and attempts in flight stay. */
function reset(ledgers: Ledgers): number {
  let found = 0;
  for (const kind of LEDGER_KINDS) {
    const ledger = ledgers[kind];
    if (!ledger) continue;
    if (ledger.counters.some((counter) => counter.scoreMs > 0)) found = 1;
    ledger.counters = keep(ledger.counters, (counter) => counter.scoreMs < 0);
    ledger.holds = keep(ledger.holds, (hold) => !hold.lapsed);
    ledger.shares = NONE;
  }
  return found;
}
