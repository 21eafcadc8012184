import type { AdmittedAttempt } from '@login-throttle/core';
import { INERT_ATTEMPT } from '@login-throttle/core/internal';
import type { Request } from 'express';

/** Sets `req.loginAttempt`. Behind several guards with different names, one report goes to them all. */
export function exposeAttempt(req: Request, attempt: AdmittedAttempt): void {
  const earlier: AdmittedAttempt | undefined = req.loginAttempt;
  if (earlier === undefined || earlier === INERT_ATTEMPT) req.loginAttempt = attempt;
  else if (attempt !== INERT_ATTEMPT) req.loginAttempt = both(earlier, attempt);
}

function both(first: AdmittedAttempt, second: AdmittedAttempt): AdmittedAttempt {
  return {
    allowed: true,
    suspicious: first.suspicious || second.suspicious,
    succeed: async () => (await Promise.all([first.succeed(), second.succeed()]))[0],
    fail: async () => (await Promise.all([first.fail(), second.fail()]))[0],
    ignore: async () => (await Promise.all([first.ignore(), second.ignore()]))[0],
  };
}
