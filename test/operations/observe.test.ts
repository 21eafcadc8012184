import { randomUUID } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { createLoginThrottle, type ThrottleEvents } from '@login-throttle/core';
import { internalsOf } from '@login-throttle/core/internal';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { SECRET } from '../contract/harness/index.ts';
import { onClock, virtualClock } from '../support/clock.ts';
import { startRedis } from '../support/redis-server.ts';

const server = await startRedis();
const redis = await server.client();
afterAll(() => server.stop());

const requests = fc.record({
  identifier: fc.constantFrom('alice', 'alice', 'bob', 'carol', 'dave'),
  address: fc.constantFrom('192.0.2.1', '192.0.2.2', '192.0.2.3'),
  withToken: fc.boolean(),
  outcome: fc.constantFrom('fail', 'fail', 'fail', 'fail', 'succeed', 'ignore'),
});
type Request = typeof requests extends fc.Arbitrary<infer Value> ? Value : never;
/** The requests of a burst arrive at once. */
type Script = { gapMs: number; burst: Request[] }[];

const SINGLE = { traffic: 'single requests', runs: 30, burst: requests.map((request) => [request]) };
const REPEATED = {
  traffic: 'bursts from one client',
  runs: 4,
  burst: fc.tuple(requests, fc.integer({ min: 1, max: 12 })).map(([one, size]) => Array<Request>(size).fill(one)),
};
const MIXED = { traffic: 'mixed bursts', runs: 40, burst: fc.array(requests, { minLength: 1, maxLength: 12 }) };

function scripts(burst: fc.Arbitrary<Request[]>): fc.Arbitrary<Script> {
  const gapMs = fc.constantFrom(0, 0, 0, 0, 500, 500, 2000, 2000, 8000, 30_000, 600_000);
  return fc.array(fc.record({ gapMs, burst }), { minLength: 30, maxLength: 40 });
}

describe.each(['in memory', 'on Redis'])('observe mode %s', (where) => {
  async function play(mode: 'enforce' | 'observe', script: Script) {
    const clock = virtualClock();
    const throttle = createLoginThrottle({
      mode,
      secret: SECRET,
      now: clock.now,
      queueTimeout: '1m',
      policy: { sourceFailures: { free: 8 }, sourceAccounts: { free: 2 } },
      ...(where === 'on Redis' && { redis: onClock(redis, clock), keyPrefix: randomUUID(), storeTimeout: '20s' }),
    });
    const aliceToken = await throttle.issueDeviceToken({ identifier: 'alice' });
    const refusals: string[] = [];
    let [sent, ended, stopped] = [0, 0, 0];
    throttle.on('settled', () => ended++);
    throttle.on('refused', ({ enforced, ...refusal }: ThrottleEvents['refused']) => {
      refusals.push(JSON.stringify({ sent, ...refusal }));
      if (enforced) ended++;
    });

    async function attempt({ identifier, address, withToken, outcome }: Request): Promise<void> {
      // Verification ends at the same moment in both modes, since it decides the order within a mixed burst.
      const verified = nextTurn();
      const begun = await throttle.begin({ identifier, address, deviceToken: withToken ? aliceToken : undefined });
      if (!begun.allowed) return void stopped++;
      await verified;
      await begun[outcome]();
    }
    for (const { gapMs, burst } of script) {
      clock.advance(gapMs);
      sent += burst.length;
      await Promise.all(burst.map(attempt));
      while (ended < sent || internalsOf(throttle).status().queued > 0) await nextTurn();
    }
    await throttle.close();
    return { refusals: refusals.sort(), stopped };
  }

  // On Redis, the order within a mixed burst also depends on the sockets, in either mode.
  test.each(where === 'in memory' ? [SINGLE, REPEATED, MIXED] : [SINGLE, REPEATED])(
    'reports exactly the refusals that enforcing makes of $traffic, and stops nobody',
    async ({ burst, runs }) => {
      let compared = 0;
      const story = fc.asyncProperty(scripts(burst), async (script) => {
        const [enforced, observed] = [await play('enforce', script), await play('observe', script)];
        expect(observed).toEqual({ refusals: enforced.refusals, stopped: 0 });
        compared += enforced.stopped;
      });
      await fc.assert(story, { seed: 6, numRuns: runs, endOnFailure: true });
      expect(compared).toBeGreaterThan(10);
    },
  );
});
