import { describe, expect } from 'vitest';
import { network, WRONG } from '../contract/harness/client.ts';
import { onClock } from '../support/clock.ts';
import { startCluster } from '../support/redis-cluster.ts';
import { waitUntil } from '../support/wait-until.ts';
import { type AppProcess, type AppSetup, startAppProcess } from './support/app-process.ts';
import { bundle } from './support/bundle.ts';
import { ALICE, GUESSER, times, total } from './support/instance.ts';
import { type Lab, test } from './support/lab.ts';

const program = await bundle('app');
const LEASE_MS = 15_000;
const WAIT_MS = 600_000;
const NEVER_MS = 3_600_000;

function startApps(lab: Lab, count: number, setup: AppSetup): Promise<AppProcess[]> {
  return Promise.all(times(count, () => startAppProcess(lab, program, setup)));
}

const verified = (apps: AppProcess[]) => total(apps.map((app) => app.verified()));
const spread = (apps: AppProcess[], n: number) => apps[n % apps.length] as AppProcess;

/** 200 wrong passwords for one account from one address, and then for another from 200 networks. */
async function expectExactlyFour(apps: AppProcess[]): Promise<void> {
  const attacks = { alice: () => GUESSER.address, bob: network };
  for (const [name, addressOf] of Object.entries(attacks)) {
    const before = await verified(apps);
    const replies = await Promise.all(times(200, (n) => spread(apps, n).from(addressOf(n)).login(name, WRONG)));
    expect(replies.map(({ status }) => status).sort()).toEqual([...times(4, () => 401), ...times(196, () => 429)]);
    expect((await verified(apps)) - before).toBe(4);
  }
}

describe.each(['Express 5', 'Fastify 5'])('%s', (framework) => {
  test('of 200 wrong passwords at once over two processes, exactly 4 are verified', async ({ lab, server }) => {
    const apps = await startApps(lab, 2, { framework, redis: server.url, verifyMs: 50 });
    await expectExactlyFour(apps);

    const signIns = await Promise.all(times(20, (n) => spread(apps, n).from(ALICE.address).login('carol')));
    expect(signIns.map(({ status }) => status)).toEqual(times(20, () => 200));
  });

  test('hanging up buys no guess, and a killed process leaves its attempts counted', async ({ lab, server }) => {
    const apps = await startApps(lab, 2, { framework, redis: server.url, verifyMs: NEVER_MS });
    for (let n = 0; n < 4; n++) {
      const guess = spread(apps, n)
        .from(GUESSER.address)
        .start({ json: { username: 'alice', password: WRONG } });
      await waitUntil('the guess is being verified', async () => (await verified(apps)) > n);
      if (n < 2) guess.destroy();
    }
    for (const app of apps) await app.kill();

    let aheadMs = 0;
    const clock = { now: () => Date.now() + aheadMs };
    const survivor = lab.instance({ redis: onClock(await server.client(), clock), queueTimeout: 100, ...clock });
    expect(await survivor.standing('alice')).toEqual({ failures: 0, inFlight: 4 });
    expect(await survivor.throttle.begin(ALICE)).toMatchObject({ allowed: false, retryAfterMs: 1000 });
    aheadMs = LEASE_MS;
    expect(await survivor.standing('alice')).toEqual({ failures: 4, inFlight: 0 });
    expect(await survivor.guess(GUESSER)).toBe(0);
    aheadMs += WAIT_MS;
    await survivor.signIn(ALICE);
  });
});

test('on a Cluster, of 200 wrong passwords at once over three processes, exactly 4 are verified', async ({ lab }) => {
  const { seeds } = await lab.own(startCluster({ nodeTimeoutMs: 15_000 }));
  await expectExactlyFour(await startApps(lab, 3, { framework: 'Express 5', redis: seeds, verifyMs: 50 }));
});
