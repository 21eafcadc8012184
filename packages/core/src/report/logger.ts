import { invalidOption } from '../options/check.ts';

export type LogLevel = 'info' | 'warn' | 'error';

/** pino, or anything of its shape. */
export interface Logger {
  info(fields: object, message: string): void;
  warn(fields: object, message: string): void;
  error(fields: object, message: string): void;
}

export function checkLogger(logger: Logger | undefined): Logger | undefined {
  if (logger === undefined || [logger?.info, logger?.warn, logger?.error].every((log) => typeof log === 'function')) {
    return logger;
  }
  throw invalidOption('logger', 'pino, or an object with info, warn and error methods');
}
