import type { StoreEvents, ThrottleEvents } from './events.ts';
import type { RateLimiterEvents } from './limiter-events.ts';
import type { Logger } from './logger.ts';
import { RationedLog } from './rationed-log.ts';
import type { Reporter } from './reporter.ts';

/** Logs warnings and store switches. Without a logger, they go to `process.emitWarning`. */
export function logStoreEvents(
  reporter: Pick<Reporter<StoreEvents>, 'on'>,
  names: object,
  logger: Logger | undefined,
): void {
  reporter.on('warning', ({ code, message }, requestLogger) => {
    const log = requestLogger ?? logger;
    return log ? log.warn({ ...names, code }, message) : process.emitWarning(message, { code });
  });
  reporter.on('store', ({ state, cause }) => {
    if (state === 'up') return logger?.info(names, 'Redis is in use again');
    const [code, message] = [
      'LOGIN_THROTTLE_STORE_DOWN',
      'Redis is unavailable; onStoreFailure applies until it is back',
    ];
    return logger
      ? logger.error({ ...names, code, cause }, message)
      : process.emitWarning(message, { code, detail: cause });
  });
}

export function logThrottleEvents(
  reporter: Reporter<ThrottleEvents>,
  throttle: string,
  logger: Logger,
  now: () => number,
): void {
  const lines = new RationedLog({ throttle }, now);
  reporter.on('refused', (event, log = logger) =>
    lines.write(log, 'info', event.enforced ? 'login refused' : 'login would be refused', event.ladder, event),
  );
  reporter.on('settled', ({ outcome, account, network, client }, log = logger) => {
    if (outcome === 'failure') lines.write(log, 'info', 'login failed', outcome, { account, network, client });
  });
  reporter.on('alert', (alert, log = logger) => lines.write(log, 'warn', 'login alert', `${alert.kind} alert`, alert));
  reporter.on('reset', (event) => logger.info({ throttle, ...event }, 'login counters reset'));
}

export function logLimiterEvents(
  reporter: Reporter<RateLimiterEvents>,
  limiter: string,
  logger: Logger,
  now: () => number,
): void {
  const lines = new RationedLog({ limiter }, now);
  reporter.on('refused', (event, log = logger) => lines.write(log, 'info', 'request refused', event.reason, event));
}
