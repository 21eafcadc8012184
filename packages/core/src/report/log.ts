import type { StoreEvents, ThrottleEvents } from './events.ts';
import type { Logger, LogLevel } from './logger.ts';
import type { Reporter } from './reporter.ts';

const WINDOW_MS = 10_000;
const LINES_PER_WINDOW = 20;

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

/** Logs what a throttle does. Each kind of line is rationed, and the next one says how many were left out. */
export function logThrottleEvents(
  reporter: Reporter<ThrottleEvents>,
  throttle: string,
  logger: Logger,
  now: () => number,
): void {
  const rations = new Map<string, { startedAt: number; lines: number; suppressed: number }>();

  function write(log: Logger, level: LogLevel, message: string, kind: string, fields: object): void {
    const ration = rations.get(kind) ?? { startedAt: now(), lines: 0, suppressed: 0 };
    rations.set(kind, ration);
    if (Math.abs(now() - ration.startedAt) >= WINDOW_MS) Object.assign(ration, { startedAt: now(), lines: 0 });
    if (ration.lines >= LINES_PER_WINDOW) {
      ration.suppressed += 1;
      return;
    }
    const { suppressed } = ration;
    Object.assign(ration, { lines: ration.lines + 1, suppressed: 0 });
    log[level]({ throttle, ...fields, ...(suppressed > 0 && { suppressed }) }, message);
  }

  reporter.on('refused', (event, log = logger) =>
    write(log, 'info', event.enforced ? 'login refused' : 'login would be refused', event.ladder, event),
  );
  reporter.on('settled', ({ outcome, account, network, client }, log = logger) => {
    if (outcome === 'failure') write(log, 'info', 'login failed', outcome, { account, network, client });
  });
  reporter.on('alert', (alert, log = logger) => write(log, 'warn', 'login alert', `${alert.kind} alert`, alert));
  reporter.on('reset', (event) => logger.info({ throttle, ...event }, 'login counters reset'));
}
