import type { AdmittedAttempt } from '@login-throttle/core';

export type { ThrottleReply } from '@login-throttle/core/internal';
export { type LoginGuard, type LoginGuardOptions, loginThrottle } from './login-throttle.ts';
export { type RateLimitMiddleware, type RateLimitOptions, rateLimit } from './rate-limit.ts';

declare global {
  namespace Express {
    interface Request {
      /**
       * Reports how this login ended, in place of its status. Behind a guard that is off or skipped, it does nothing.
       *
       * @example
       * req.loginAttempt.succeed();
       * res.redirect('/');
       */
      loginAttempt: AdmittedAttempt;
    }
  }
}
