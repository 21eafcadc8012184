import { describe, expect } from 'vitest';
import { type AppSetup, FRAMEWORKS, startApp, WRONG } from '../contract/harness/index.ts';
import { virtualClock } from '../support/clock.ts';
import type { RedisServer } from '../support/redis-server.ts';
import { waitUntil } from '../support/wait-until.ts';
import { FROZEN, KILLED } from './support/faults.ts';
import { ALICE, GUESSER, PATIENT } from './support/instance.ts';
import { test } from './support/lab.ts';

describe.each(FRAMEWORKS)('$name', (framework) => {
  async function start(server: RedisServer, setup?: AppSetup) {
    const policy = { ...PATIENT.policy, service: false } as const;
    const redis = await server.client();
    // The default deadline: Redis is already out when the first request comes, so a busy machine changes nothing.
    return startApp(framework, virtualClock(), { redis, secret: PATIENT.secret, policy, now: Date.now, ...setup });
  }

  test.for([KILLED, FROZEN])('with Redis $name, the owner gets in and a guesser is held', async (fault, { server }) => {
    const app = await start(server);
    await fault.begin({ server });
    const owner = app.from(ALICE.address);
    expect((await owner.login('alice')).status).toBe(200);
    const guesser = app.from(GUESSER.address);
    expect(await guesser.guess('alice', 6)).toEqual([401, 401, 401, 401, 429, 429]);
    expect((await guesser.login('alice', WRONG)).retryAfter).toBeGreaterThan(500);
    owner.address = GUESSER.address;
    expect((await owner.login('alice')).status).toBe(200);
    expect([app.verified, app.log.warnings]).toEqual([6, ['STORE_DOWN']]);

    await fault.end({ server });
    await waitUntil('Redis is in use again', async () => app.log.lines.some((line) => line.includes('in use again')));
  });

  test("with Redis down and onStoreFailure 'deny', the answer is 503", async ({ server }) => {
    const app = await start(server, { onStoreFailure: 'deny' });
    await server.kill();
    expect(await app.from().login('alice')).toMatchObject({ status: 503, retryAfter: 1 });
    expect(app.verified).toBe(0);
  });
});
