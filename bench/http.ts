import autocannon from 'autocannon';
import { freePort } from '../test/support/ports.ts';
import { AT_ONCE } from './traffic.ts';
import { startWorker } from './worker.ts';
import type { ServerJob } from './workers/server.ts';

const headersFrom = (address: string) => ({ 'content-type': 'application/json', 'x-forwarded-for': address });

export const FLOOD = {
  method: 'POST',
  headers: headersFrom('192.0.2.1'),
  body: JSON.stringify({ username: 'victim@example.com', password: 'wrong' }),
} as const;

export async function withServer<Result>(
  job: Omit<ServerJob, 'port'>,
  use: (port: number) => Promise<Result>,
): Promise<Result> {
  const port = await freePort();
  const server = await startWorker('server', { ...job, port });
  try {
    return await use(port);
  } finally {
    await server.kill();
  }
}

/** Replies a second with the given status: 429 for a flood on the login route, or 200 for the plain route. */
export async function repliesPerSecond(port: number, status: 200 | 429, seconds: number): Promise<number> {
  const request =
    status === 429 ? { url: `http://127.0.0.1:${port}/login`, ...FLOOD } : { url: `http://127.0.0.1:${port}/` };
  const { statusCodeStats, duration } = await autocannon({ ...request, connections: AT_ONCE, duration: seconds });
  return (statusCodeStats?.[`${status}`]?.count ?? 0) / duration;
}

export async function timeLogin(port: number, username: string, password: string, address: string, cookie = '') {
  const startedAt = performance.now();
  const response = await fetch(`http://127.0.0.1:${port}/login`, {
    method: 'POST',
    headers: { ...headersFrom(address), cookie },
    body: JSON.stringify({ username, password }),
  });
  await response.arrayBuffer();
  const tookMs = performance.now() - startedAt;
  if (response.status !== (password === 'right' ? 200 : 401))
    throw new Error(`A login was answered ${response.status}.`);
  return { tookMs, cookie: response.headers.getSetCookie()[0]?.split(';')[0] };
}
