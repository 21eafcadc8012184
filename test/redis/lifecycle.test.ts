import { setImmediate as nextTurn } from 'node:timers/promises';
import { internalsOf } from '@login-throttle/core/internal';
import { expect, onTestFinished, vi } from 'vitest';
import { waitUntil } from '../support/wait-until.ts';
import { ALICE, DEADLINE, GUESSER } from './support/instance.ts';
import { test } from './support/lab.ts';

test('close() waits until Redis has heard of a sign-in that nobody awaited', async ({ lab, server }) => {
  const redis = await server.client();
  const app = lab.instance({ redis });
  void (await app.admit(ALICE)).succeed();
  await app.throttle.close();
  redis.disconnect();
  const next = lab.instance({ redis: await server.client() });
  expect(await next.standing('alice')).toEqual({ failures: 0, inFlight: 0 });
});

test('a stall longer than the deadline is no outage, even before the call has left', async ({ lab, server }) => {
  const app = lab.instance({ redis: await server.client({ enableAutoPipelining: true }), ...DEADLINE });
  const guessed = app.guess(GUESSER);
  await nextTurn();
  // Blocks the event loop, as a synchronous hash does. A virtual clock cannot stand in for that.
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, DEADLINE.storeTimeout + 500);
  expect([await guessed, app.switches]).toEqual([4, []]);
});

test('a full Redis still reads, but nobody is told that it has nothing on record', async ({ lab, server }) => {
  const redis = await server.client();
  const [app, tool] = [lab.instance({ redis }), lab.instance({ redis })];
  await redis.config('SET', 'maxmemory', '1');
  expect(await app.guess(GUESSER)).toBe(4);
  for (const call of [
    () => app.throttle.inspect(ALICE),
    () => app.throttle.reset(ALICE),
    internalsOf(tool.throttle).announced,
  ]) {
    await expect(call()).rejects.toMatchObject({ code: 'LOGIN_THROTTLE_STORE_DOWN' });
  }
});

test('an announcement that Redis lost is back a minute after the last attempt', async ({ lab, server }) => {
  const redis = await server.client();
  const app = lab.instance({ redis });
  const announced = async () => (await redis.keys('lt:1:p:*')).length > 0;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  await app.signIn(ALICE);
  await redis.flushall();
  await app.guess(GUESSER);
  expect(await announced()).toBe(false);
  vi.advanceTimersByTime(60_000);
  vi.useRealTimers();
  await waitUntil('the announcement is back', announced);
});
