import type { LoginThrottle } from '@login-throttle/core';
import {
  type AdapterOptions,
  assemble,
  checkAdapterKeys,
  createHelpers,
  Guard,
  httpWarnings,
  INERT_ATTEMPT,
  type RequestHelpers,
  readGuardOptions,
  throttleFor,
} from '@login-throttle/core/internal';
import type { NextFunction, Request, Response } from 'express';
import { watchCreation } from './created-per-request.ts';
import { express } from './framework.ts';
import { exposeAttempt } from './login-attempt.ts';
import { isLongerPath, onGapInPath, routeMethods, watchForCatchAll } from './mount.ts';
import { watchResponse } from './watch-response.ts';

export type LoginGuardOptions = AdapterOptions<Request, Response>;

/** The middleware, with its throttle and the helpers that a handler can call. */
export interface LoginGuard extends RequestHelpers<Request, Response> {
  (req: Request, res: Response, next: NextFunction): void;
  readonly throttle: LoginThrottle;
}

/**
 * Creates middleware that throttles a login route. Put it after the body parser and before the password check.
 *
 * @example
 * const guard = loginThrottle({ redis, secret });
 * app.post('/login', express.json(), guard, handler);
 */
export function loginThrottle(options: LoginGuardOptions = {}): LoginGuard {
  checkAdapterKeys('', options);
  const settings = readGuardOptions(options);
  const throttle = throttleFor(options);
  const parts = assemble(throttle, settings, express);
  const guard = new Guard(parts);
  const createdPerRequest = watchCreation('guard');

  function loginGuard(req: Request, res: Response, next: NextFunction): void {
    if (createdPerRequest()) parts.warn(httpWarnings.createdPerRequest(), req);
    let guarded = guard.covers(req, () => routeMethods(req, next));
    // A 200 from /login/forgot proves no password.
    if (guarded && isLongerPath(req, next)) {
      parts.warn(httpWarnings.longerPath(), req);
      guarded = false;
    }
    if (!guarded) {
      exposeAttempt(req, INERT_ATTEMPT);
      next();
      return;
    }
    guard
      .admit(req, res)
      .then((admission) => {
        if (admission === 'stopped') return;
        if (admission !== 'passed') {
          watchResponse(res, admission, watchForCatchAll(req, next));
          onGapInPath(req, res, next, () => parts.warn(httpWarnings.gapInPath(), req));
        }
        exposeAttempt(req, admission === 'passed' ? INERT_ATTEMPT : admission.forApp);
        next();
      })
      .catch(next);
  }

  return Object.assign(loginGuard, { throttle }, createHelpers(parts));
}
