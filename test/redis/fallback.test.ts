import { describe, expect } from 'vitest';
import { onClock, virtualClock } from '../support/clock.ts';
import type { RedisServer } from '../support/redis-server.ts';
import { ALICE, BOB, GUESSER, PATIENT, person, times, total } from './support/instance.ts';
import { type Lab, test } from './support/lab.ts';

/** A full Redis fails at once, so these stories have no deadline to sit through. */
async function stage(lab: Lab, server: RedisServer) {
  const [clock, admin] = [virtualClock(), await server.client()];
  const policy = { ...PATIENT.policy, sourceAccounts: { waits: ['10m'] } } as const;
  const start = async () => lab.instance({ redis: onClock(await server.client(), clock), now: clock.now, policy });
  const [app, other] = [await start(), await start()];
  const apps = [app, other, await start()];
  const limitMemory = (bytes: number) => {
    // No story may pass on a refusal that is only being repeated.
    clock.advance(1000);
    return admin.config('SET', 'maxmemory', bytes);
  };
  return {
    apps,
    app,
    other,
    async outage() {
      await limitMemory(1);
      for (const one of apps) await one.signIn(person(999));
      expect(apps.map((one) => one.switches.at(-1))).toEqual(['down', 'down', 'down']);
    },
    async recovery() {
      await limitMemory(0);
      for (const one of apps) await one.untilOnRedis();
    },
  };
}

describe.concurrent('the local fallback', () => {
  test('knows the waits that it has set, and those it has only been told of', async ({ lab, server }) => {
    const { app, other, outage } = await stage(lab, server);
    expect([await app.guess(GUESSER, 4), await other.guess(GUESSER, 1)]).toEqual([4, 0]);
    await outage();
    const fromElsewhere = { ...GUESSER, address: '203.0.113.2' };
    expect([await app.guess(fromElsewhere), await other.guess(fromElsewhere)]).toEqual([0, 0]);
  });

  test('goes on from the score that Redis had', async ({ lab, server }) => {
    const { app, outage } = await stage(lab, server);
    await app.guess(GUESSER, 3);
    await outage();
    expect(await app.guess(GUESSER)).toBe(1);
  });

  test('lets the owner past an attack by any token, or by a network that it has seen', async ({ lab, server }) => {
    const { app, other, outage } = await stage(lab, server);
    const deviceToken = await app.signIn(ALICE);
    await outage();
    expect([await app.guess(GUESSER), await other.guess(GUESSER)]).toEqual([4, 4]);
    await app.signIn(ALICE);
    await other.signIn({ ...GUESSER, deviceToken });
    await other.signIn({ ...GUESSER, deviceToken: await app.throttle.issueDeviceToken(ALICE) });
  });

  test('heeds a revocation and a reset that it has seen', async ({ lab, server }) => {
    const { app, outage, recovery } = await stage(lab, server);
    const deviceToken = await app.signIn(ALICE);
    await outage();
    await app.guess(BOB);
    await recovery();
    await app.throttle.passwordChanged(ALICE);
    await app.throttle.reset({ identifier: 'bob' });
    await outage();
    await app.signIn(BOB);
    await app.guess(GUESSER);
    expect(await app.guess({ ...ALICE, deviceToken })).toBe(0);
  });

  test('gives N instances N + 1 budgets at worst, however often Redis comes and goes', async ({ lab, server }) => {
    const { apps, outage, recovery } = await stage(lab, server);
    const attack = () => total(apps.map((one) => one.guess(GUESSER)));
    const verified = [];
    for (const change of [outage, recovery, outage, recovery]) {
      await change();
      verified.push(await attack());
    }
    expect(verified).toEqual([12, 4, 0, 0]);
  });

  test('forgives, on a sign-in between outages, only what that sign-in proves', async ({ lab, server }) => {
    const { app, outage, recovery } = await stage(lab, server);
    const spray = (from: number) => total(times(30, (n) => app.guess({ ...GUESSER, identifier: `v${from + n}` }, 1)));
    await outage();
    expect([await app.guess(BOB), await app.guess(person(1)), await spray(0)]).toEqual([4, 4, 21]);
    await recovery();
    await app.signIn(BOB);
    await app.signIn({ ...person(1), identifier: 'USER1' });
    await app.signIn({ ...GUESSER, identifier: 'mallory' });
    await outage();
    expect([await app.guess(BOB), await app.guess(person(1)), await spray(30)]).toEqual([4, 0, 0]);
  });
});
