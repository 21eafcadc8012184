import { join } from 'node:path';
import { run } from '../../src/run.ts';

export interface Result {
  readonly code: number;
  readonly out: string;
  readonly err: string;
}

/** Runs a command line in this process, with no environment but the one given. */
export async function cli(args: string[], env: Record<string, string> = {}): Promise<Result> {
  const out: string[] = [];
  const err: string[] = [];
  const code = await run(args, { env, print: (text) => out.push(text), note: (text) => err.push(text) });
  return { code, out: out.join('\n'), err: err.join('\n') };
}

export function fixture(name: string): string {
  return join(import.meta.dirname, '../fixtures', name);
}
