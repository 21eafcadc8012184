import { type ExecFileOptions, execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** Runs a command to its end, with no shell, and gives its output. A failure rejects with what it wrote to stderr. */
export async function run(command: string, args: string[], options: ExecFileOptions = {}): Promise<string> {
  const defaults = { timeout: 600_000, maxBuffer: 64 * 1024 * 1024 };
  const { stdout } = await promisify(execFile)(command, args, { ...defaults, ...options, encoding: 'utf8' });
  return stdout;
}
