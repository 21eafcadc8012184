import { describe, expect } from 'vitest';
import { type RedisSentinel, startSentinel } from '../support/redis-sentinel.ts';
import { waitUntil } from '../support/wait-until.ts';
import { LIBRARIES } from './support/clients.ts';
import { BOB, DEADLINE, GUESSER, type Instance, person } from './support/instance.ts';
import { type Lab, test } from './support/lab.ts';

const DOWN_AFTER = { downAfterMs: 3000 };
const nodeRedis = LIBRARIES.at(-1) as (typeof LIBRARIES)[0];

/** A throttled guesser and a sign-in in flight, both of which the replica has heard of. */
async function beforeFailover(app: Instance, { primary, replica }: RedisSentinel) {
  expect(await app.guess(GUESSER)).toBe(4);
  const attempt = await app.admit(BOB);
  await (await primary.client()).set('replicated', 'yes');
  const follower = await replica.client();
  await waitUntil('the replica has caught up', async () => (await follower.exists('replicated')) === 1);
  follower.disconnect();
  return attempt;
}

/** Logins go on throughout, until one of them is seen on the new primary. */
async function untilSwitched(lab: Lab, app: Instance, { replica }: RedisSentinel): Promise<Instance> {
  const observer = lab.instance({ redis: await replica.client() });
  let n = 0;
  await waitUntil('the app uses the new primary', async () => {
    await app.signIn(person(++n));
    expect(await app.guess(GUESSER, 1)).toBe(0);
    return (await observer.throttle.inspect(person(n))).knownNetworks === 1 && app.switches.at(-1) !== 'down';
  });
  return observer;
}

describe.concurrent('behind Sentinel, logins go on, waits hold and a sign-in in flight is not lost', () => {
  test.for([
    { client: 'ioredis', fault: 'kill' },
    { client: 'ioredis', fault: 'freeze' },
    { client: 'node-redis', fault: 'kill' },
    { client: 'node-redis', fault: 'freeze' },
  ] as const)('on $client, after the primary’s $fault', async ({ client, fault }, { lab }) => {
    const sentinel = await lab.own(startSentinel(DOWN_AFTER));
    const redis = await (client === 'ioredis'
      ? sentinel.client({ failoverDetector: true })
      : nodeRedis.sentinel(lab, sentinel));
    const app = lab.instance({ redis, ...DEADLINE });
    const attempt = await beforeFailover(app, sentinel);
    await sentinel.primary[fault]();
    await attempt.succeed();
    expect(await app.guess(person(0))).toBe(4);

    const observer = await untilSwitched(lab, app, sentinel);
    expect(await observer.standing('alice')).toEqual({ failures: 4, inFlight: 0 });
    expect(await observer.standing('bob')).toEqual({ failures: 0, inFlight: 0 });
  });

  test('through a planned failover', async ({ lab }) => {
    const sentinel = await lab.own(startSentinel(DOWN_AFTER));
    const app = lab.instance({ redis: await sentinel.client({ failoverDetector: true }), ...DEADLINE });
    const attempt = await beforeFailover(app, sentinel);
    await sentinel.failover();
    const observer = await untilSwitched(lab, app, sentinel);
    await attempt.succeed();
    expect(await observer.standing('alice')).toEqual({ failures: 4, inFlight: 0 });
    expect(await observer.standing('bob')).toEqual({ failures: 0, inFlight: 0 });
  });
});
