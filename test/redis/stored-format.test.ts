// The fixture is what release 0.1.0 left in Redis under the default policy. It is never regenerated: a release that
// cannot pass these tests needs a new format version and a migration.
import { internalsOf } from '@login-throttle/core/internal';
import { expect } from 'vitest';
import { onClock, virtualClock } from '../support/clock.ts';
import fixture from './fixtures/format-1.json' with { type: 'json' };
import type { Instance } from './support/instance.ts';
import { test } from './support/lab.ts';

const ALICE = { identifier: 'Alice', scope: 'acme' };
const ELSEWHERE = '198.51.100.1';

const upgraded = test.extend<{ app: Instance }>({
  async app({ lab, server }, use) {
    const [redis, clock] = [await server.client(), virtualClock(fixture.writtenAt)];
    for (const [key, hex] of Object.entries(fixture.records)) await redis.set(key, Buffer.from(hex, 'hex'));
    await use(lab.instance({ redis: onClock(redis, clock), now: clock.now, secret: fixture.secret, policy: {} }));
  },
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
