import { expect } from 'vitest';
import { ALICE, GUESSER, type Instance } from './support/instance.ts';
import { test } from './support/lab.ts';

const WAIT_MS = 600_000;

const skewed = test.extend<{ ahead: Instance; behind: Instance }>({
  ahead: async ({ lab, server }, use) =>
    use(lab.instance({ redis: await server.client(), now: () => Date.now() + 60_000 })),
  behind: async ({ lab, server }, use) =>
    use(lab.instance({ redis: await server.client(), now: () => Date.now() - 60_000 })),
});

/** The wait that is left, which real time can have shortened by no more than has passed since `since`. */
async function expectWait(app: Instance, address: string, since: number): Promise<void> {
  const attempt = await app.throttle.begin({ ...GUESSER, address });
  const waitMs = attempt.allowed ? 0 : attempt.retryAfterMs;
  const passedMs = Date.now() - since;
  expect(Math.abs(waitMs - WAIT_MS)).toBeLessThanOrEqual(passedMs);
}

skewed('clocks a minute off either way share one budget and name one wait', async ({ server, ahead, behind }) => {
  const since = Date.now();
  expect([await ahead.guess(GUESSER, 2), await behind.guess(GUESSER), await ahead.guess(GUESSER)]).toEqual([2, 2, 0]);
  for (const app of [ahead, behind]) await expectWait(app, '203.0.113.2', since);
  expect([...ahead.switches, ...behind.switches]).toEqual([]);

  await (await server.client()).config('SET', 'maxmemory', '1');
  for (const app of [ahead, behind]) {
    await app.signIn({ identifier: 'bob' });
    expect(app.switches).toEqual(['down']);
    await expectWait(app, '203.0.113.3', since);
  }
});

skewed('a slow clock revokes a fast one’s tokens, and a slow one’s new token survives', async ({ ahead, behind }) => {
  const old = await ahead.signIn(ALICE);
  await behind.throttle.passwordChanged(ALICE);
  await ahead.guess(GUESSER);
  expect(await ahead.guess({ ...ALICE, deviceToken: old })).toBe(0);

  await ahead.throttle.passwordChanged({ identifier: 'bob' });
  const fresh = await behind.throttle.issueDeviceToken({ identifier: 'bob' });
  await ahead.guess({ ...GUESSER, identifier: 'bob' });
  await ahead.signIn({ ...GUESSER, identifier: 'bob', deviceToken: fresh });
});

test('a clock that is set back and forth while the app runs changes nothing', async ({ lab, server }) => {
  let offsetMs = 0;
  const app = lab.instance({ redis: await server.client(), now: () => Date.now() + offsetMs });
  const verified = [];
  for (offsetMs of [0, -3_600_000, 3_600_000, 0]) verified.push(await app.guess(GUESSER, 2));
  expect(verified).toEqual([2, 2, 0, 0]);
  expect(app.switches).toEqual([]);
});
