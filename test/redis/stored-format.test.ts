// The fixture is what release 0.1.0 left in Redis under the default policy. It is never regenerated: a release that
// cannot pass these tests needs a new format version and a migration.
import { createRateLimiter } from '@login-throttle/core';
import { internalsOf } from '@login-throttle/core/internal';
import { expect } from 'vitest';
import { onClock, virtualClock } from '../support/clock.ts';
import type { RedisServer } from '../support/redis-server.ts';
import fixture from './fixtures/format-1.json' with { type: 'json' };
import type { Instance } from './support/instance.ts';
import { test } from './support/lab.ts';

const ALICE = { identifier: 'Alice', scope: 'acme' };
const ELSEWHERE = '198.51.100.1';

/** Puts records into the server, and gives the options that find them. */
async function restore(server: RedisServer, records: Record<string, string>) {
  const [redis, clock] = [await server.client(), virtualClock(fixture.writtenAt)];
  for (const [key, hex] of Object.entries(records)) await redis.set(key, Buffer.from(hex, 'hex'));
  return { redis: onClock(redis, clock), now: clock.now, secret: fixture.secret, storeTimeout: '20s' };
}

const upgraded = test.extend<{ app: Instance }>({
  app: async ({ lab, server }, use) => use(lab.instance({ ...(await restore(server, fixture.records)), policy: {} })),
});

upgraded('an account under attack keeps its wait, its alert and its known network', async ({ app }) => {
  const stranger = await app.throttle.inspect({ ...ALICE, address: ELSEWHERE });
  expect(stranger).toMatchObject({ retryAfterMs: 60_000, blockedBy: 'account', suspicious: true, knownNetworks: 1 });
  await app.signIn({ ...ALICE, address: '192.0.2.1' });
});

upgraded('a token is still good and keeps its two failures, and a revoked one stays revoked', async ({ app }) => {
  expect(await app.guess({ ...ALICE, address: ELSEWHERE, deviceToken: fixture.token })).toBe(2);
  expect(await app.guess({ identifier: 'bob', address: ELSEWHERE, deviceToken: fixture.revokedToken })).toBe(0);
});

upgraded('attempts in flight and lapsed are read, and a sign-in takes its own failures back', async ({ app }) => {
  expect(await app.standing('dave')).toEqual({ failures: 0, inFlight: 1 });
  expect(await app.standing('carol')).toEqual({ failures: 3, inFlight: 0 });
  await app.signIn({ identifier: 'carol', address: '192.0.2.3' });
  expect(await app.standing('carol')).toEqual({ failures: 0, inFlight: 0 });
});

upgraded('networks, credit, the service and the announcement are read', async ({ app }) => {
  const scores = async (address: string) =>
    Object.fromEntries((await app.throttle.inspect({ address })).ladders.map(({ ladder, score }) => [ladder, score]));
  expect(await scores('2001:db8:1:1ff::2')).toEqual({
    sourceFailures: 4,
    sourceAccounts: 1,
    service: expect.closeTo(15.7, 1),
  });
  expect(await scores('192.0.2.2')).toMatchObject({ sourceFailures: -1, sourceAccounts: -0.5 });
  const announced = await internalsOf(app.throttle).announced();
  expect(announced).toMatchObject({ challenge: false, ipv6Prefix: 56, policy: { account: { free: 3 } } });
});

test.for(['token-bucket', 'sliding-window', 'fixed-window'] as const)(
  'a %s limiter still counts the three requests of a minute ago',
  async (algorithm, { lab, server }) => {
    const store = await restore(server, fixture.limiterRecords);
    const limiter = createRateLimiter({ ...store, algorithm, limit: 10, window: '1h' });
    lab.defer(limiter.close);
    expect(await limiter.consume('key')).toMatchObject({ allowed: true, remaining: 6 });
  },
);
