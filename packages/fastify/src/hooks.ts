import { type Admission, httpWarnings, INERT_ATTEMPT } from '@login-throttle/core/internal';
import type { FastifyInstance, FastifyReply, FastifyRequest, HookHandlerDoneFunction } from 'fastify';
import type { Guards, RouteGuard } from './guards.ts';
import { asksForLimit } from './request-limits.ts';
import { type Attempt, watchReply } from './watch-reply.ts';

/** Set on each request to a guarded route that gets as far as the guard. */
const VISIT: unique symbol = Symbol.for('login-throttle.visit');

interface Visit {
  readonly guard: RouteGuard;
  attempt: Attempt | undefined;
}

type Request = FastifyRequest & { [VISIT]?: Visit };

/**
 * The hooks take callbacks: after a reply from an async hook, Fastify can still run the handler. They are on the
 * instance, which puts them ahead of a route's own `preValidation`, where @fastify/passport checks the password.
 */
export function addHooks(app: FastifyInstance, guards: Guards): void {
  // Where the plugin is registered again further in, that registration guards the route.
  const isOurs = (instance: FastifyInstance): boolean => instance.loginThrottle === guards.decoration;

  if (!app.hasRequestDecorator('loginAttempt')) {
    app.decorateRequest('loginAttempt', {
      getter(this: Request) {
        return this[VISIT]?.attempt?.forApp ?? INERT_ATTEMPT;
      },
    });
  }

  app.addHook('onRoute', function checkRoute(route) {
    if (!asksForGuard(route.config) || !isOurs(this)) return;
    const { warn } = guards.create(route.url, route.config?.loginThrottle).parts;
    route.onSend = [route.onSend ?? []].flat().concat((request: Request, reply, _payload, done) => {
      if (!request[VISIT] && reply.statusCode === 401) warn(httpWarnings.rejectedBeforeGuard(), request);
      done();
    });
  });

  app.addHook('preValidation', function guardLogin(request: Request, reply, done) {
    const { config } = request.routeOptions;
    if (!asksForGuard(config) || !isOurs(this)) return done();
    const guard = guards.forRoute(config);
    const visit: Visit = { guard, attempt: undefined };
    request[VISIT] = visit;
    if (!guard.covers(request, () => routeMethods(request))) return done();
    follow(guard.admit(request, reply), visit, done, () => watchReply(reply, () => visit.attempt));
  });

  app.addHook('preHandler', function guardValidatedLogin(request: Request, reply, done) {
    const visit = request[VISIT];
    const moved = visit?.attempt && isOurs(this) && visit.guard.readmit(request, reply, visit.attempt);
    if (moved) follow(moved, visit, done);
    else done();
  });
}

/** Fails the routes that ask for a guard or a limit from outside the plugin's scope, where its hooks never run. */
export function failRoutesOutOfScope(app: FastifyInstance): void {
  let root = app;
  while (Object.getPrototypeOf(root)?.addHook) root = Object.getPrototypeOf(root);
  if (root === app) return;
  root.addHook('preValidation', function requirePlugin(request, _reply, done) {
    const { config } = request.routeOptions;
    if (this.loginThrottle !== undefined || !(asksForGuard(config) || asksForLimit(config))) return done();
    done(new Error('login-throttle: this route is outside the scope in which the plugin was registered'));
  });
}

/** Anything but a plain no, so that a mistaken value is reported rather than ignored. */
function asksForGuard(config: { loginThrottle?: unknown } | undefined): boolean {
  return config?.loginThrottle !== undefined && config.loginThrottle !== false;
}

function routeMethods(request: FastifyRequest): string[] {
  return [request.routeOptions.method].flat();
}

function follow(
  decision: Promise<Admission<FastifyRequest, FastifyReply>>,
  visit: Visit,
  done: HookHandlerDoneFunction,
  onAdmitted?: () => void,
): void {
  decision
    .then((admission) => {
      visit.attempt = typeof admission === 'string' ? undefined : admission;
      if (visit.attempt) onAdmitted?.();
      if (admission !== 'stopped') done();
    })
    .catch(done);
}
