import { type Logger, pino } from 'pino';

export interface CapturedLog {
  readonly logger: Logger;
  /** Exactly what pino wrote. */
  readonly text: string[];
  /** The lines with this message, parsed. */
  lines(message: string): Record<string, unknown>[];
}

export function capturedPino(): CapturedLog {
  const text: string[] = [];
  return {
    logger: pino({ level: 'trace' }, { write: (line) => void text.push(line) }),
    text,
    lines: (message) => text.map((line) => JSON.parse(line)).filter(({ msg }) => msg === message),
  };
}
