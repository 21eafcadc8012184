import { wellFormed } from '../identity/device-tokens.ts';
import { identifierProblem, readAccount, scopeProblem } from '../identity/identifier.ts';
import type { Outcome } from '../ledger/command.ts';
import { warnings } from '../report/warnings.ts';
import { admit } from './admission.ts';
import { ReportedOnce, reservation } from './attempts.ts';
import type { Arrival, Claim } from './claim.ts';
import type { Decision, Refused } from './decision.ts';
import type { RequestContext, Reservation } from './internals.ts';
import type { Parts } from './parts.ts';
import { settle, told } from './settlement.ts';
import type { AttemptRequest, RefusedAttempt } from './types.ts';

type Proof = AttemptRequest['challengePassed'];

/** `claim` is absent when a refusal was repeated from memory. */
interface Decided {
  readonly claim: Claim | undefined;
  readonly decision: Decision;
}

export async function begin(
  parts: Parts,
  request: AttemptRequest,
  context?: RequestContext,
): Promise<Reservation | RefusedAttempt> {
  const { settings, claims, reporter, refusals } = parts;
  if (settings.mode !== 'enforce') {
    const unusable = identifierProblem(request.identifier) ?? scopeProblem(request.scope);
    if (settings.mode === 'off' || unusable) return new ReportedOnce(false, () => {});
  }
  const trust = settings.policy.trust && !context?.distrust;
  const arrival: Arrival = {
    name: readAccount(request),
    network: claims.networks.identify(request.address),
    tokens: wellFormed(trust ? request.deviceToken : undefined),
    trust,
    logger: context?.logger,
  };
  if (!arrival.network) reporter.warn(warnings.noAddress(), arrival.logger);
  const proof = settings.policy.challenge && request.challengePassed;
  const remembered = proof === true ? undefined : refusals?.recall(arrival);

  if (settings.mode === 'observe') return observe(parts, arrival, proof, remembered);
  if (remembered && !proof) return refuse(parts, arrival, remembered);
  const { claim, decision } = await decide(parts, arrival, proof, remembered);
  return decision.kind === 'refused' ? refuse(parts, arrival, decision) : pass(parts, arrival, { claim, decision });
}

async function decide(
  parts: Parts,
  arrival: Arrival,
  proof: Proof,
  remembered: Refused | undefined,
  onQueued?: () => void,
): Promise<Decided> {
  let claim: Claim | undefined;
  let passed = proof === true;
  for (let decision: Decision | undefined = remembered; ; decision = undefined) {
    if (!decision) {
      const canonical = claim ? undefined : parts.claims.canonical(arrival.name, arrival.logger);
      if (canonical) claim = parts.claims.make(arrival, canonical instanceof Promise ? await canonical : canonical);
      parts.announcer?.touch(parts.settings.now());
      decision = await admit(parts, claim as Claim, passed, onQueued);
    }
    if (passed || decision.kind !== 'refused' || !decision.challenge || typeof proof !== 'function')
      return { claim, decision };
    passed = await parts.challenges.check(proof, decision.client, arrival.logger);
    if (!passed) return { claim, decision };
  }
}

function refuse({ reporter, settings }: Parts, { logger }: Arrival, refused: Refused): RefusedAttempt {
  const { account, network, ladder, client, retryAfterMs, challenge } = refused;
  if (reporter.hears('refused')) {
    const enforced = settings.mode === 'enforce';
    reporter.emit('refused', { account, network, ladder, client, retryAfterMs, challenge, enforced }, logger);
  }
  return { allowed: false, retryAfterMs, challenge, unavailable: ladder === 'store' };
}

function pass(parts: Parts, arrival: Arrival, decided: Decided): Reservation {
  const { claim, decision } = decided;
  if (claim && decision.kind === 'admitted') return reservation(parts, claim, decision);
  return new ReportedOnce(false, (outcome) => report(parts, arrival, decided, outcome));
}

/** Decides exactly as enforcing would, waits included, but lets the request go on meanwhile. */
function observe(parts: Parts, arrival: Arrival, proof: Proof, remembered: Refused | undefined): Promise<Reservation> {
  return new Promise((resolve, reject) => {
    const later = (outcome: Outcome): void => void deciding.then((decided) => report(parts, arrival, decided, outcome));
    const deciding = decide(parts, arrival, proof, remembered, () => resolve(new ReportedOnce(false, later)));
    deciding.then((decided) => {
      if (decided.decision.kind === 'refused') refuse(parts, arrival, decided.decision);
      resolve(pass(parts, arrival, decided));
    }, reject);
  });
}

/** An attempt that was not admitted is never counted, but its outcome is worth knowing. */
async function report(parts: Parts, arrival: Arrival, { claim, decision }: Decided, outcome: Outcome): Promise<void> {
  if (claim && decision.kind === 'admitted') return settle(parts, claim, decision, outcome);
  const refused = decision.kind === 'refused' ? decision : undefined;
  const account = claim?.account.pseudonym ?? refused?.account;
  if (account === undefined) return;
  const who = { account, network: arrival.network?.pseudonym, client: refused?.client ?? 'stranger' };
  parts.reporter.emit(
    'settled',
    { ...who, outcome: told(outcome), counted: false, networks: 0, accounts: 0 },
    arrival.logger,
  );
}
