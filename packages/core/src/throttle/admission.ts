import { randomId } from '../identity/device-tokens.ts';
import { underAlert } from '../ledger/charge.ts';
import { tokenExpiry } from '../ledger/trust.ts';
import { explain, explainNetwork, offeredRoles, roleBits, type Verdict } from '../ledger/verdict.ts';
import type { Ticket } from '../queue/waiting-room.ts';
import type { ClientKind } from '../report/events.ts';
import type { Reserved } from '../store/store.ts';
import type { Claim } from './claim.ts';
import type { Decision, Refused } from './decision.ts';
import { laneOf } from './lanes.ts';
import type { Parts } from './parts.ts';
import { release } from './settlement.ts';

/** Only attempts in flight are in the way. */
interface Crowded {
  readonly kind: 'crowded';
  readonly verdict: Verdict;
}

const SHORTEST_RETRY_MS = 1000;

/** Decides and reserves. It waits for attempts in flight and for a free slot, telling `onQueued` when it has to. */
export async function admit(parts: Parts, claim: Claim, passed: boolean, onQueued?: () => void): Promise<Decision> {
  const { settings, store, service, slots, room } = parts;
  const offered = offeredRoles(settings.policy, claim.arrival.trust, passed);
  const refreshing = service?.refresh(store.now());
  if (refreshing && settings.policy.enforceService && !claim.token) await refreshing;

  let ticket: Ticket | undefined;
  const queue = (client: ClientKind): Ticket | undefined => {
    onQueued?.();
    ticket ??= room.enter(client);
    return ticket;
  };
  try {
    for (;;) {
      const id = randomId();
      const roles = service?.closed(store.now()) ? offered & ~roleBits(settings.policy.roles.stranger) : offered;
      const answer = store.reserve({ type: 'reserve', keys: claim.keys, id, asker: claim.asker, roles });
      const decision = judge(parts, claim, id, offered, answer instanceof Promise ? await answer : answer);
      if (decision.kind === 'crowded') {
        const { client, ladder } = decision.verdict;
        if (await queue(client)?.turn(laneOf(ladder, claim))) continue;
        return briefly(claim, client, 'queue');
      }
      if (decision.kind !== 'admitted') return decision;

      const { client } = decision.role;
      decision.slot = slots.take(client);
      const waiting = decision.slot ? undefined : queue(client);
      if (waiting) decision.slot = await slots.wait(client, waiting);
      if (decision.slot) return decision;
      await release(parts, claim, decision, 'ignored');
      return briefly(claim, client, 'queue');
    }
  } finally {
    ticket?.leave();
  }
}

function judge(
  parts: Parts,
  claim: Claim,
  id: number,
  offered: number,
  reply: Reserved | 'deny' | 'allow',
): Decision | Crowded {
  if (reply === 'allow') return { kind: 'undecided' };
  if (reply === 'deny') return briefly(claim, claim.token ? 'device' : 'stranger', 'store');
  const { settings, service, refusals } = parts;
  const { policy } = settings;
  const { ledgers, now, held } = reply;

  const role = policy.rolesById[reply.result];
  if (role) {
    const alerted = underAlert(ledgers.account) || underAlert(ledgers.network) || service?.alerted(now) === true;
    const trustUntil = ledgers.trust ? tokenExpiry(ledgers.trust, now) : 0;
    return {
      kind: 'admitted',
      id,
      role,
      held,
      suspicious: alerted && role.needs !== 'token',
      trustUntil,
      slot: undefined,
    };
  }

  const verdict = explain(offered, { ...ledgers, service: service?.ledger(now) }, claim.asker, { policy, now });
  if (!verdict.ladder?.name || verdict.waitMs === 0) return { kind: 'crowded', verdict };
  const refused = refusal(claim, verdict.client, verdict.ladder.name, verdict.waitMs, verdict.challenge);
  const challenged = offered & roleBits(policy.roles.challenged);
  if (!challenged) refusals?.remember(claim.arrival, refused, explainNetwork(ledgers, { policy, now }));
  return refused;
}

function briefly(claim: Claim, client: ClientKind, ladder: 'queue' | 'store'): Refused {
  return refusal(claim, client, ladder, SHORTEST_RETRY_MS, false);
}

function refusal(
  claim: Claim,
  client: ClientKind,
  ladder: Refused['ladder'],
  retryAfterMs: number,
  challenge: boolean,
): Refused {
  const network = claim.arrival.network?.pseudonym;
  return { kind: 'refused', account: claim.account.pseudonym, network, client, ladder, retryAfterMs, challenge };
}
