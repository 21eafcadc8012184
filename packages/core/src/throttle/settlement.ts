import { type Outcome, type Reply, SETTLED } from '../ledger/command.ts';
import { failingParties, failuresOn } from '../ledger/tally.ts';
import type { Alert, SettledEvent } from '../report/events.ts';
import { warnings } from '../report/warnings.ts';
import type { Claim } from './claim.ts';
import type { Admitted } from './decision.ts';
import { laneOf } from './lanes.ts';
import type { Parts } from './parts.ts';

/** Ends a reservation in the store, and lets in whoever waited for it. A promise only on Redis; it never rejects. */
export function release(parts: Parts, claim: Claim, admitted: Admitted, outcome: Outcome): Reply | Promise<Reply> {
  const { store, service, slots, room, refusals } = parts;
  const { id, role, held, slot, trustUntil } = admitted;
  const { asker } = claim;
  const touchesTrust = outcome === 'success' || role.needs === 'token';
  const keys = touchesTrust ? claim.keys : { ...claim.keys, trust: undefined };
  const serviceMs = role.client === 'stranger' ? (service?.roomMs(store.now()) ?? 0) : 0;
  const answer = store.settle({ type: 'settle', keys, id, asker, outcome, serviceMs, trustUntil }, held, role);
  if (slot) slots.release(slot);
  refusals?.forget(claim.arrival.network?.pseudonym);
  const finish = (reply: Reply): Reply => {
    service?.record(role.client === 'stranger' && (reply.result & SETTLED.counted) !== 0, reply);
    service?.leave(id);
    if (room.size > 0) for (const ladder of role.charges) room.call(laneOf(ladder, claim));
    return reply;
  };
  return answer instanceof Promise ? answer.then(finish) : finish(answer);
}

/** Settles an attempt as the app reported it, and tells the listeners. */
export async function settle(parts: Parts, claim: Claim, admitted: Admitted, outcome: Outcome): Promise<void> {
  const { reporter } = parts;
  const answer = release(parts, claim, admitted, outcome);
  const reply = answer instanceof Promise ? await answer : answer;
  const { result, ledgers } = reply;
  const { client } = admitted.role;
  const { logger, network } = claim.arrival;

  const counted = (result & SETTLED.counted) !== 0;
  if (counted && outcome !== 'failure') reporter.warn(warnings.excusesSpent(), logger);
  if (reporter.hears('settled')) {
    const strangerFailed = counted && client === 'stranger';
    const event: SettledEvent = {
      account: claim.account.pseudonym,
      network: network?.pseudonym,
      outcome: counted ? 'failure' : told(outcome),
      client,
      counted: true,
      networks: strangerFailed ? failingParties(ledgers.account) : 0,
      accounts: strangerFailed ? failingParties(ledgers.network) : 0,
    };
    reporter.emit('settled', event, logger);
  }
  if (result & SETTLED.accountAlert) reporter.emit('alert', accountAlert(parts, claim, reply), logger);
  if (result & SETTLED.networkAlert) reporter.emit('alert', sourceAlert(parts, claim, reply), logger);
}

export function told(outcome: Outcome): SettledEvent['outcome'] {
  return outcome === 'clientError' || outcome === 'serverError' ? 'excused' : outcome;
}

function accountAlert({ settings: { policy } }: Parts, claim: Claim, { ledgers, now }: Reply): Alert {
  const { identifier, scope } = claim.arrival.name;
  const failures = failuresOn(ledgers.account, 'account', { policy, now });
  const networks = failingParties(ledgers.account);
  const alert = { kind: 'account', account: claim.account.pseudonym, failures, networks, identifier, scope } as const;
  return Object.defineProperties(alert, { identifier: { enumerable: false }, scope: { enumerable: false } });
}

function sourceAlert({ settings: { policy } }: Parts, claim: Claim, { ledgers, now }: Reply): Alert {
  const scores = (['sourceFailures', 'sourceAccounts'] as const).map((name) =>
    failuresOn(ledgers.network, name, { policy, now }),
  );
  const accounts = failingParties(ledgers.network);
  return { kind: 'source', network: claim.keys.network as string, failures: Math.max(...scores), accounts };
}
