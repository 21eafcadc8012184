import { fileURLToPath } from 'node:url';
import { run } from '../test/support/run.ts';
import { type ServerProcess, startProcess } from '../test/support/server-process.ts';

const command = (name: string, job: object): string[] => [
  '--expose-gc',
  '--max-old-space-size=8192',
  fileURLToPath(new URL(`./${name}.mjs`, import.meta.url)),
  JSON.stringify(job),
];

/** Each measurement has a process of its own, so that no contender pays for another's heap or timers. */
export async function runWorker<Result>(name: string, job: object): Promise<Result> {
  return JSON.parse(await run(process.execPath, command(name, job)));
}

export function startWorker(name: string, job: object): Promise<ServerProcess> {
  return startProcess(process.execPath, command(name, job), {
    ready: /ready/,
    env: { ...process.env, NODE_ENV: 'production' },
  });
}

export function readJob<Job>(): Job {
  return JSON.parse(process.argv[2] as string);
}

export function finish(result: unknown): void {
  process.stdout.write(JSON.stringify(result), () => process.exit());
}
