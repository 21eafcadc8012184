import { randomId } from '../identity/device-tokens.ts';
import type { Outcome } from '../ledger/command.ts';
import type { Claim } from './claim.ts';
import type { Admitted } from './decision.ts';
import type { Grant, Reservation } from './internals.ts';
import type { Parts } from './parts.ts';
import { settle } from './settlement.ts';

/** Passes the first report on, and no other. */
export class ReportedOnce implements Reservation {
  readonly allowed = true;
  readonly suspicious: boolean;
  readonly #report: (outcome: Outcome) => Promise<void> | void;
  readonly #sign: (() => Grant) | undefined;
  #outcome: Outcome | undefined;
  #reported: Promise<void> | undefined;
  #grant: Grant | undefined;

  constructor(suspicious: boolean, report: (outcome: Outcome) => Promise<void> | void, sign?: () => Grant) {
    this.suspicious = suspicious;
    this.#report = report;
    this.#sign = sign;
  }

  grant(): Grant | undefined {
    if (this.#outcome !== undefined && this.#outcome !== 'success') return undefined;
    this.#grant ??= this.#sign?.();
    return this.#grant;
  }

  async succeed(): Promise<{ deviceToken: string | undefined }> {
    await this.#once('success');
    return { deviceToken: this.grant()?.token };
  }

  fail(): Promise<void> {
    return this.#once('failure');
  }

  ignore(): Promise<void> {
    return this.#once('ignored');
  }

  excuse(fault: 'client' | 'server'): Promise<void> {
    return this.#once(fault === 'client' ? 'clientError' : 'serverError');
  }

  #once(outcome: Outcome): Promise<void> {
    this.#outcome ??= outcome;
    this.#reported ??= Promise.resolve(this.#report(outcome));
    return this.#reported;
  }
}

export function reservation(parts: Parts, claim: Claim, admitted: Admitted): ReportedOnce {
  const sign = (): Grant => {
    // A token that did not count is replaced, not renewed.
    const id = admitted.role.needs === 'token' ? claim.asker.token : randomId();
    return {
      token: parts.claims.tokens.sign(claim.account.proven, id, admitted.trustUntil),
      replaces: claim.token?.text,
    };
  };
  const report = (outcome: Outcome): Promise<void> => settle(parts, claim, admitted, outcome);
  return new ReportedOnce(admitted.suspicious, report, admitted.trustUntil ? sign : undefined);
}
