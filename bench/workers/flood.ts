import { connect } from 'node:net';
import { FLOOD } from '../http.ts';
import { AT_ONCE } from '../traffic.ts';
import { readJob } from '../worker.ts';

export interface FloodJob {
  port: number;
  perSecond: number;
}

const LONGEST_MS = 60_000;

// An even stream. A load tester's rate limit sends each second's share in one burst, which is the full rate.
const { port, perSecond } = readJob<FloodJob>();
const headers = Object.entries({ ...FLOOD.headers, host: 'localhost', 'content-length': FLOOD.body.length });
const request = `POST /login HTTP/1.1\r\n${headers.map((header) => header.join(': ')).join('\r\n')}\r\n\r\n${FLOOD.body}`;
const sockets = Array.from({ length: AT_ONCE }, () => connect({ port, host: '127.0.0.1', noDelay: true }).resume());
const startedAt = performance.now();
let sent = 0;
setInterval(() => {
  const elapsedMs = performance.now() - startedAt;
  if (elapsedMs > LONGEST_MS) process.exit();
  for (; sent < (elapsedMs * perSecond) / 1000; sent += 1) sockets[sent % AT_ONCE]?.write(request);
}, 1);
console.log('ready');
