import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';

const START_TIMEOUT_MS = 30_000;
const OUTPUT_KEPT = 16_384;

export interface ServerProcess {
  readonly pid: number;
  /** The end of what it has written to stdout and stderr. */
  output(): string;
  signal(name: NodeJS.Signals): void;
  /** Ends it at once, with any workers that it forked. It works on a frozen process, and twice. */
  kill(): Promise<void>;
}

/**
 * Starts a server and waits until its output matches `ready`. That proves more than an open port would, since the
 * port could be another test's. The server cannot outlive this process.
 */
export async function startProcess(
  command: string,
  args: string[],
  { ready, ...options }: { ready: RegExp } & Pick<SpawnOptions, 'cwd' | 'env'>,
): Promise<ServerProcess> {
  // `detached` gives it a process group of its own, so that one signal reaches it and its workers, and nothing else.
  const child = spawn(command, args, { ...options, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  await new Promise((resolve, reject) => child.once('spawn', resolve).once('error', reject));
  const pid = child.pid as number;
  const closed = new Promise<void>((resolve) => child.once('close', () => resolve()));
  const reaper = startReaper(child);

  let output = '';
  const server: ServerProcess = {
    pid,
    output: () => output,
    signal: (name) => void child.kill(name),
    async kill() {
      reaper.release();
      await closed;
    },
  };

  let timer: NodeJS.Timeout | undefined;
  const started = await new Promise<boolean>((resolve) => {
    timer = setTimeout(resolve, START_TIMEOUT_MS, false);
    closed.then(() => resolve(false));
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text: string) => {
        output = (output + text).slice(-OUTPUT_KEPT);
        if (ready.test(output)) resolve(true);
      });
    }
  });
  clearTimeout(timer);
  if (started) return server;
  await server.kill();
  throw new Error(`${command} did not start:\n${output}`);
}

/**
 * A shell that kills the child's group as soon as its own input closes. The system closes that input however this
 * process ends, whereas an exit handler does not run when the test runner kills a worker.
 */
function startReaper(child: ChildProcess): { release(): void } {
  const reaper = spawn('/bin/sh', ['-c', 'read -r _; kill -s KILL -- "-$0"', String(child.pid)], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const release = () => void reaper.stdin.destroy();
  // Left armed after the child has gone, it could one day hit a reused pid.
  child.once('exit', release);
  return { release };
}
