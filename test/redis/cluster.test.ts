import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect } from 'vitest';
import { startCluster } from '../support/redis-cluster.ts';
import { waitUntil } from '../support/wait-until.ts';
import { LIBRARIES } from './support/clients.ts';
import { ALICE, BOB, DEADLINE, GUESSER, person, times, total } from './support/instance.ts';
import { test } from './support/lab.ts';
import { locate, moveSlot, scriptCalls, shardsOf } from './support/shards.ts';

const STEADY = { nodeTimeoutMs: 15_000 };
const CLEAN = { failures: 0, inFlight: 0 };
const CLIENTS = LIBRARIES.filter(({ name }) => /^ioredis 6$|^ioredis 5 with|RESP3/.test(name));

test('no shard takes over half of the calls', async ({ lab }) => {
  const cluster = await lab.own(startCluster(STEADY));
  const app = lab.instance({ redis: await cluster.client() });
  await Promise.all(times(600, (n) => (n % 2 ? app.signIn(person(n)) : app.guess(person(n), 1))));
  const calls = await Promise.all((await shardsOf(cluster)).map(scriptCalls));
  const all = calls.reduce((sum, count) => sum + count);
  expect(all).toBeGreaterThanOrEqual(4 * 600);
  expect(Math.max(...calls) / all).toBeLessThan(0.5);
  expect(app.switches).toEqual([]);
});

describe.concurrent.each(CLIENTS)('on a Cluster with $name', (library) => {
  test('resharding under traffic loses no count and lets no extra guess through', async ({ lab }) => {
    const cluster = await lab.own(startCluster(STEADY));
    const shards = await shardsOf(cluster);
    const app = lab.instance({ redis: await library.cluster(lab, cluster) });
    const deviceToken = await app.signIn(ALICE);
    const guesses = [Promise.resolve(await app.guess(GUESSER, 1))];
    const signIns: Promise<unknown>[] = [];
    const { account, network } = await app.throttle.inspect(GUESSER);
    for (const pseudonym of [account, network]) {
      const { at, slot } = await locate(shards, pseudonym);
      // Not awaited: while a slot's keys are apart, Redis tells a script that needs two of them to try again.
      await moveSlot(shards, at, slot, () => {
        guesses.push(app.guess(GUESSER, 1));
        signIns.push(app.signIn({ ...ALICE, deviceToken }));
        return sleep(20);
      });
      expect((await locate(shards, pseudonym)).at).not.toBe(at);
    }
    await Promise.all(signIns);
    expect(await total(guesses)).toBe(4);
    expect(await app.standing('alice')).toEqual({ failures: 4, inFlight: 0 });
    expect(app.switches).toEqual([]);
  });

  test('a replica takes over from a lost node, with its waits and the sign-in in flight', async ({ lab }) => {
    const cluster = await lab.own(startCluster({ replicas: true, nodeTimeoutMs: 2000 }));
    const shards = await shardsOf(cluster);
    const app = lab.instance({ redis: await library.cluster(lab, cluster), ...DEADLINE });
    const deviceToken = await app.signIn(ALICE);
    expect(await app.guess(GUESSER)).toBe(4);
    const attempt = await app.admit({ ...ALICE, deviceToken });
    const { at } = await locate(shards, (await app.throttle.inspect(ALICE)).account);
    const offset = async (servers: typeof cluster.primaries) =>
      Number(/master_repl_offset:(\d+)/.exec(String(await (await servers[at]?.client())?.info('replication')))?.[1]);
    const written = await offset(cluster.primaries);
    await waitUntil('the replica has caught up', async () => (await offset(cluster.replicas)) >= written);

    await cluster.primaries[at]?.kill();
    await attempt.succeed();
    await app.signIn(BOB);
    expect([await app.guess({ ...GUESSER, address: '203.0.113.2' }), await app.guess(person(1))]).toEqual([0, 4]);
    await app.untilOnRedis();
    expect(app.switches).toEqual(['down', 'up']);
    expect([await app.standing('alice'), await app.standing('bob')]).toEqual([{ failures: 4, inFlight: 0 }, CLEAN]);
    expect(app.log.warnings).toEqual(['STORE_DOWN']);
  });
});

test.concurrent('when two shards fail and one comes back, what the other missed is still kept', async ({ lab }) => {
  const cluster = await lab.own(startCluster(STEADY));
  const shards = await shardsOf(cluster);
  const app = lab.instance({ redis: await cluster.client(), policy: { service: false } });
  const attempts = await Promise.all(times(20, (n) => app.admit({ identifier: `user${n}` })));
  const limitMemory = (bytes: number, some = shards) =>
    Promise.all(some.map((shard) => shard.config('SET', 'maxmemory', bytes)));
  const { at } = await locate(shards, (await app.throttle.inspect({ identifier: 'user0' })).account);
  await limitMemory(1);
  for (const attempt of attempts) await attempt.succeed();
  await limitMemory(0, shards.slice(at, at + 1));

  // Calls that come close together are one try.
  const rounds = new Set<number>();
  app.throttle.on('storeCall', () => rounds.add(Math.round(performance.now() / 400)));
  await waitUntil('recovery has been tried many times', async () => rounds.size > 6 || app.switches.length > 1);
  expect(app.switches).toEqual(['down']);
  await limitMemory(0);
  await app.untilOnRedis();
  expect(await Promise.all(times(20, (n) => app.standing(`user${n}`)))).toEqual(times(20, () => CLEAN));
});
