import { admit } from './admission.ts';
import type { Arrival, Claim } from './claim.ts';
import type { Decision, Refused } from './decision.ts';
import type { Parts } from './parts.ts';
import type { AttemptRequest } from './types.ts';

export interface Question {
  readonly arrival: Arrival;
  readonly proof: AttemptRequest['challengePassed'];
  /** A refusal that can be repeated without asking the store. */
  readonly remembered: Refused | undefined;
}

/** `claim` is absent when a refusal was repeated from memory. */
export interface Decided {
  readonly claim: Claim | undefined;
  readonly decision: Decision;
}

/** Asks the store, and once more if the client passes a challenge that would lift the refusal. `onQueued` hears of any wait. */
export async function decide(parts: Parts, question: Question, onQueued?: () => void): Promise<Decided> {
  const { arrival, proof, remembered } = question;
  let claim: Claim | undefined;
  let decision: Decision | undefined = remembered;
  if (!decision) {
    const identified = parts.claims.identify(arrival);
    claim = identified instanceof Promise ? await identified : identified;
    parts.announcer?.touch(arrival.name.scope !== undefined);
    decision = await admit(parts, claim, proof === true, onQueued);
  }
  if (decision.kind !== 'refused' || !decision.challenge || typeof proof !== 'function') return { claim, decision };
  onQueued?.();
  if (!(await parts.challenges.check(proof, decision.client, arrival.logger))) return { claim, decision };
  claim ??= await parts.claims.identify(arrival);
  return { claim, decision: await admit(parts, claim, true, onQueued) };
}
