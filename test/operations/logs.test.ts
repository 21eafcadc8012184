import { createLoginThrottle, createRateLimiter } from '@login-throttle/core';
import loginThrottle from '@login-throttle/fastify';
import fastify from 'fastify';
import { expect, onTestFinished, test } from 'vitest';
import { network } from '../contract/harness/index.ts';
import { guess } from '../support/attempts.ts';
import { virtualClock } from '../support/clock.ts';
import { capturedPino } from './pino.ts';

const ALICE = { identifier: 'alice', address: '192.0.2.1' };

function start() {
  const [log, clock] = [capturedPino(), virtualClock()];
  return { log, clock, throttle: createLoginThrottle({ logger: log.logger, now: clock.now }) };
}

test('lines name the throttle, the ladder, and the pseudonyms that inspect gives', async () => {
  const { log, throttle } = start();
  await guess(throttle, 5);
  const { account, network } = await throttle.inspect(ALICE);
  await throttle.reset(ALICE);

  const who = { throttle: 'login', account, network };
  expect(log.lines('login failed')).toMatchObject(Array(4).fill({ ...who, client: 'stranger' }));
  expect(log.lines('login refused')).toMatchObject([{ ...who, ladder: 'client', retryAfterMs: 2000 }]);
  expect(log.lines('login counters reset')).toMatchObject([{ ...who, found: true }]);
});

test('a flood writes 20 lines in 10 seconds, and the next line says how many were left out', async () => {
  const { log, throttle, clock } = start();
  await guess(throttle, 4 + 10_000);
  expect(log.text).toHaveLength(4 + 20);

  clock.advance(10_000);
  await guess(throttle, 3);
  const suppressed = log.lines('login refused').map((line) => line.suppressed);
  expect(suppressed.slice(20)).toEqual([9980, undefined]);
});

test('a flood of new names and networks is rationed too, and hides no alert', async () => {
  const { log, throttle } = start();
  for (let n = 0; n < 5000; n++) await guess(throttle, 1, { identifier: `user${n}`, address: network(n) });
  expect(log.lines('login failed')).toHaveLength(20);
  expect(log.lines('login alert')).toMatchObject([{ level: 40, kind: 'service' }]);
  expect(log.text).toHaveLength(21);
});

test("a limiter's flood is rationed", async () => {
  const log = capturedPino();
  const limiter = createRateLimiter({ name: 'api', limit: 1, window: '1h', logger: log.logger, now: () => 0 });
  for (let request = 0; request < 5000; request++) await limiter.consume('key');
  expect(log.text).toHaveLength(20);
  expect(log.lines('request refused')[0]).toMatchObject({ limiter: 'api', reason: 'rate', retryAfterMs: 3_600_000 });
});

test("in Fastify, lines go to the request's logger", async () => {
  const log = capturedPino();
  const app = fastify({ loggerInstance: log.logger });
  onTestFinished(() => app.close());
  await app.register(loginThrottle);
  const config = { loginThrottle: true, requestLimit: { limit: 1, window: '1h' } };
  app.post('/login', { config }, (_request, reply) => reply.code(401).send());
  for (let request = 0; request < 2; request++) await app.inject().post('/login').body({ username: 'alice' });

  expect(log.lines('login failed')).toMatchObject([{ reqId: 'req-1' }]);
  expect(log.lines('request refused')).toMatchObject([{ reqId: 'req-2' }]);
});
