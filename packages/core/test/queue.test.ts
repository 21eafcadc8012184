import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Attempt } from '../src/index.ts';
import { closeWorldsAfterEach, createWorld, network, times } from './contract/world.ts';

closeWorldsAfterEach();
beforeEach(() => void vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const someone = (at: number) => ({ identifier: `user${at}`, address: network(at) });
const comeBack = { allowed: false, retryAfterMs: 1000 };

function watch(pending: Promise<Attempt>) {
  const seen: { attempt?: Attempt } = {};
  void pending.then((attempt) => Object.assign(seen, { attempt }));
  return seen;
}

test('a request waits five seconds at most for attempts in flight, and leaves no timer behind', async () => {
  const { admitted, begin } = createWorld({ queueTimeout: undefined });
  for (const _ of times(4)) await admitted();
  const fifth = watch(begin());
  await vi.advanceTimersByTimeAsync(4999);
  expect(fifth.attempt).toBeUndefined();
  await vi.advanceTimersByTimeAsync(1);
  expect([fifth.attempt, vi.getTimerCount()]).toMatchObject([comeBack, 0]);
});

test('it is decided as soon as they are, without waiting for a timer', async () => {
  const { admitted, begin } = createWorld();
  const inFlight = await Promise.all(times(4).map(() => admitted()));
  const waiting = Promise.all([begin(), begin()]);
  await vi.advanceTimersByTimeAsync(0);
  for (const attempt of inFlight) await attempt.fail();
  expect(await waiting).toMatchObject([{ retryAfterMs: 2000 }, { retryAfterMs: 2000 }]);
});

test('maxConcurrent caps verifications, and one that gives up waiting is not counted', async () => {
  const { admitted, begin, throttle } = createWorld({ maxConcurrent: 2, queueTimeout: '1s' });
  const [first] = [await admitted(someone(1)), await admitted(someone(2))];
  const [third, fourth] = [watch(begin(someone(3))), watch(begin(someone(4)))];
  await vi.advanceTimersByTimeAsync(500);
  expect(third.attempt).toBeUndefined();
  await first.fail();
  await vi.advanceTimersByTimeAsync(500);
  expect([third.attempt?.allowed, fourth.attempt]).toMatchObject([true, comeBack]);
  expect(await throttle.inspect(someone(4))).toMatchObject({ inFlight: 0, ladders: [{ ladder: 'service' }] });
});

test('a slot that is never given back is free again when the lease ends', async () => {
  const { admitted, begin, clock } = createWorld({ maxConcurrent: 1, maxQueued: 0 });
  await admitted(someone(1));
  expect(await begin(someone(2))).toMatchObject(comeBack);
  clock.advance(15_000);
  expect((await begin(someone(2))).allowed).toBe(true);
});

test('token holders have slots and places of their own, and known networks go before strangers', async () => {
  const { admitted, begin, signIn } = createWorld({ maxConcurrent: 1, maxQueued: 1 });
  const deviceToken = await signIn();
  let running = await admitted(someone(1));
  const stranger = watch(begin(someone(2)));
  expect(await begin(someone(3))).toMatchObject(comeBack);
  await admitted({ deviceToken });
  const [known, device] = [watch(begin()), watch(begin({ deviceToken }))];

  const queue = [device, known, stranger];
  for (const at of times(3)) {
    await vi.advanceTimersByTimeAsync(100);
    expect(queue.map(({ attempt }) => attempt !== undefined)).toEqual(times(3).map((place) => place < at));
    await running.ignore();
    await vi.advanceTimersByTimeAsync(100);
    running = queue[at]?.attempt as typeof running;
  }
  expect(running.allowed).toBe(true);
});

test('challenge checks run a bounded number at a time, and one that hangs is not passed', async () => {
  const { burst, begin } = createWorld({ challenge: true, maxConcurrent: 2 });
  await burst(4);
  const hang = vi.fn(() => new Promise<boolean>(() => {}));
  const asked = times(3).map(() => watch(begin({ challengePassed: hang })));
  await vi.advanceTimersByTimeAsync(4000);
  expect(hang).toHaveBeenCalledTimes(2);
  await vi.advanceTimersByTimeAsync(7000);
  expect(asked.map(({ attempt }) => attempt?.allowed)).toEqual([false, false, false]);
});

test('closing sends away whoever is waiting', async () => {
  const { admitted, begin, throttle } = createWorld({ maxConcurrent: 1 });
  await admitted();
  const waiting = begin(someone(1));
  await vi.advanceTimersByTimeAsync(0);
  await throttle.close();
  expect([await waiting, vi.getTimerCount()]).toMatchObject([comeBack, 0]);
});
