import type { Warning } from '../report/events.ts';

/** The adapters' warnings. Each names its fix, and none holds anything that a client sent. */
export const httpWarnings = {
  proxyNotTrusted: (): Warning => ({
    code: 'LOGIN_THROTTLE_PROXY_NOT_TRUSTED',
    message:
      'A request was forwarded by a peer that is not trusted. If that is your proxy, all clients share its address: ' +
      "list it in Express's `trust proxy` or Fastify's `trustProxy` and have it send X-Forwarded-For, or set `address`.",
  }),
  everyProxyTrusted: (): Warning => ({
    code: 'LOGIN_THROTTLE_EVERY_PROXY_TRUSTED',
    message:
      'Every proxy is trusted, so a client chooses its own address with X-Forwarded-For. ' +
      "List only your proxies' ranges in Express's `trust proxy` or Fastify's `trustProxy`.",
  }),
  noBodyParser: (): Warning => ({
    code: 'LOGIN_THROTTLE_NO_BODY_PARSER',
    message:
      'A login arrived with a body that nothing had parsed, so its identifier could not be read. ' +
      'Put a parser for that content type, such as `express.json()`, before the guard.',
  }),
  outcomeUnclear: (): Warning => ({
    code: 'LOGIN_THROTTLE_OUTCOME_UNCLEAR',
    message:
      'A login ended in a redirect, a page or a catch-all, which does not show whether the password was right, so it ' +
      'stays counted. Call `loginAttempt.succeed()` or `loginAttempt.fail()` on the request before replying.',
  }),
  neverFails: (): Warning => ({
    code: 'LOGIN_THROTTLE_NEVER_FAILS',
    message:
      'A route has answered 2xx to 200 logins and failed none. If it rejects passwords with 2xx, nothing is ' +
      "throttled: answer 401, call `loginAttempt.fail()` before replying, or set `outcome: 'explicit'`.",
  }),
  lateReport: (): Warning => ({
    code: 'LOGIN_THROTTLE_LATE_REPORT',
    message:
      'An attempt was reported after its reply, whose status said otherwise and had already decided the device ' +
      'token. Report before replying.',
  }),
  longerPath: (): Warning => ({
    code: 'LOGIN_THROTTLE_LONGER_PATH',
    message:
      'A request to a path below the one given to `app.use` passed unguarded. If a password is checked there, ' +
      "put the guard on the route itself: `app.post('/login', guard, handler)`.",
  }),
  gapInPath: (): Warning => ({
    code: 'LOGIN_THROTTLE_GAP_IN_PATH',
    message:
      'The guard is mounted outside the router that serves the login, so on Express 4 a path with a doubled slash ' +
      "gets past it. Put the guard on the route itself: `router.post('/login', guard, handler)`.",
  }),
  methodNotGuarded: (): Warning => ({
    code: 'LOGIN_THROTTLE_METHOD_NOT_GUARDED',
    message:
      'GET, HEAD and OPTIONS pass untouched, but a guarded route serves only those, or got a password in one. ' +
      'List the method in `methods`, or serve the login on POST alone.',
  }),
  createdPerRequest: (): Warning => ({
    code: 'LOGIN_THROTTLE_CREATED_PER_REQUEST',
    message:
      'A guard was created while handling a request, so what it keeps in memory lasts for one request. ' +
      'Call `loginThrottle()` once, at start-up.',
  }),
  appliedTwice: (): Warning => ({
    code: 'LOGIN_THROTTLE_APPLIED_TWICE',
    message:
      'One request met the same throttle name twice. Guard it in one place, or give each guard its own `name`. ' +
      'A route that calls `begin` needs no guard in front.',
  }),
  rejectedBeforeGuard: (): Warning => ({
    code: 'LOGIN_THROTTLE_REJECTED_BEFORE_GUARD',
    message:
      'A guarded route answered 401 before the throttle saw the request. If that was a password check, it is not ' +
      "throttled: move it to the route's `preValidation`, `preHandler` or handler.",
  }),
  challengeUnchecked: (): Warning => ({
    code: 'LOGIN_THROTTLE_CHALLENGE_UNCHECKED',
    message: 'The throttle has `challenge: true`, but this route cannot check one. Give it `verifyChallenge`.',
  }),
  callbackFailed: (option: string, consequence: string): Warning => ({
    code: `LOGIN_THROTTLE_${option.toUpperCase()}_FAILED`,
    message: `\`${option}\` threw or gave an unusable result, so ${consequence}. Make it cope with any request.`,
  }),
};
