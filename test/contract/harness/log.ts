import type { Logger } from '@login-throttle/core';

export interface TestLog extends Logger {
  /** The codes of the warnings so far, without `LOGIN_THROTTLE_`. */
  readonly warnings: string[];
  readonly lines: string[];
}

export function testLog(): TestLog {
  const warnings: string[] = [];
  const lines: string[] = [];
  const write = (fields: object, message: string): void => {
    const line = JSON.stringify({ ...fields, message });
    lines.push(line);
    const code = /"LOGIN_THROTTLE_(\w+)"/.exec(line)?.[1];
    if (code) warnings.push(code);
  };
  return { warnings, lines, info: write, warn: write, error: write };
}
