import { partyOf } from '../ledger/standing.ts';
import type { Ladder } from '../policy/ladder.ts';
import type { Claim } from './claim.ts';

/** Requests that wait for the attempts in flight on the same counter share a lane. */
export function laneOf(ladder: Ladder | undefined, { keys, asker }: Claim): string {
  if (!ladder) return `${keys.account}:${asker.token}:${asker.network}`;
  return `${keys[ladder.ledger]}/${ladder.id}/${ladder.perClient ? partyOf(ladder.ledger, asker) : 0}`;
}
