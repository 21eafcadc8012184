import { showTag } from '../identity/pseudonyms.ts';
import { underAlert } from '../ledger/alert.ts';
import type { Moment } from '../ledger/charge.ts';
import { type Asker, LEDGER_KINDS } from '../ledger/command.ts';
import { type Counter, type Ledgers, MARK } from '../ledger/ledger.ts';
import { explain, offeredRoles } from '../ledger/verdict.ts';
import { nextAllowedAt, scoreMsAt } from '../policy/ladder.ts';
import type { Inspection, LadderReading } from './types.ts';

export function inspection(ledgers: Ledgers, asker: Asker, moment: Moment): Omit<Inspection, 'account' | 'network'> {
  const { policy } = moment;
  const { client, ladder, waitMs, challenge } = explain(
    offeredRoles(policy, ledgers.trust !== undefined, false),
    ledgers,
    asker,
    moment,
  );
  const all = LEDGER_KINDS.flatMap((kind) => ledgers[kind] ?? []);
  const inFlight = all.flatMap((ledger) => ledger.holds).filter((hold) => !hold.lapsed);
  return {
    client,
    retryAfterMs: waitMs,
    blockedBy: waitMs > 0 ? ladder?.name : undefined,
    challenge,
    suspicious: all.some(underAlert),
    inFlight: new Set(inFlight.map((hold) => hold.id)).size,
    knownNetworks: ledgers.trust?.marks.filter((mark) => mark.kind === MARK.knownNetwork).length ?? 0,
    ladders: all.flatMap((ledger) => ledger.counters).flatMap((counter) => reading(counter, moment) ?? []),
  };
}

function reading(counter: Counter, { policy, now }: Moment): LadderReading | undefined {
  const ladder = policy.ladders[counter.ladder];
  if (!ladder?.name) return undefined;
  const common = {
    ladder: ladder.name,
    score: scoreMsAt(counter, now) / ladder.decayMs,
    free: ladder.free,
    retryAfterMs: Math.max(0, nextAllowedAt(ladder, counter) - now),
  };
  if (!ladder.perClient) return common;
  if (ladder.ledger === 'trust') return { ...common, client: { kind: 'device' } };
  return { ...common, client: { kind: 'network', network: counter.party ? showTag(counter.party) : undefined } };
}
