import { createRateLimiter } from '@login-throttle/core';
import { rateLimit } from '@login-throttle/express';
import express, { type RequestHandler } from 'express';
import request from 'supertest';
import { expect, onTestFinished, test } from 'vitest';
import { listen, testLog } from '../contract/harness/index.ts';

const ok: RequestHandler = (_req, res) => res.sendStatus(200);

async function serve(...handlers: RequestHandler[]) {
  const { server, close } = await listen(express().get('/', ...handlers, ok));
  onTestFinished(close);
  return () => request(server).get('/');
}

test('behind several middlewares, the headers tell of the tightest limit', async () => {
  const get = await serve(...[50, 2, 9].map((limit) => rateLimit({ limit, window: '1h' })));
  expect((await get()).headers).toMatchObject({ 'ratelimit-limit': '2', 'ratelimit-remaining': '1' });
});

test('a request that meets one middleware twice is counted once', async () => {
  const limit = rateLimit({ limit: 1, window: '1h', concurrency: 1 });
  const get = await serve(limit, limit);
  expect([(await get()).status, (await get()).status]).toEqual([200, 429]);
});

test("a ready limiter shares its counters with the app's own calls", async () => {
  const limiter = createRateLimiter({ limit: 2, window: '1h' });
  const limit = rateLimit({ limiter, key: () => 42 });
  const get = await serve(limit);
  await limiter.consume(42);
  expect([(await get()).status, (await get()).status]).toEqual([200, 429]);
  expect(limit.limiters[0]).toBe(limiter);
});

test('a limit that is created for each request gets one warning', async () => {
  const logger = testLog();
  const get = await serve((req, res, next) => rateLimit({ limit: 1, window: '1h', logger })(req, res, next));
  await get();
  await get();
  expect(logger.warnings).toEqual(['LIMIT_CREATED_PER_REQUEST']);
});

test('bad options throw at start-up', () => {
  const limiter = createRateLimiter({ concurrency: 1 });
  expect(() => rateLimit({ windowMs: 1 } as never)).toThrow(/unknown option "windowMs"/);
  expect(() => rateLimit({ limiter, key: 'ip' as never })).toThrow(/"key" takes a function/);
  expect(() => rateLimit({ limiter, limit: 5 })).toThrow(/"limit" cannot go with "limiter"/);
  expect(() => rateLimit([{ limiter }, { limiter }])).toThrow(/one limiter twice/);
  expect(() => rateLimit([])).toThrow(/a list that is not empty/);
});
