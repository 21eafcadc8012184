import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { closeWorldsAfterEach, createWorld, HOME, network } from './contract/world.ts';

closeWorldsAfterEach();

const boom = () => {
  throw new Error('boom');
};

test('events name pseudonyms, the ladder and the kind of client', async () => {
  const { throttle, burst } = createWorld();
  const [settled, refused] = [vi.fn(), vi.fn()];
  throttle.on('settled', settled);
  const stop = throttle.on('refused', refused);
  await burst(5);
  stop();
  await burst(1);
  const { account, network } = await throttle.inspect({ identifier: 'alice', address: HOME });
  const who = { account, network, client: 'stranger' };
  expect(settled).toHaveBeenLastCalledWith({ ...who, outcome: 'failure', counted: true, networks: 1, accounts: 1 });
  expect(refused.mock.calls).toEqual([
    [{ ...who, ladder: 'client', retryAfterMs: 2000, challenge: false, enforced: true }],
  ]);
});

test('a listener or logger that throws or rejects never changes a login', async () => {
  const { throttle, persist, warnings } = createWorld({ logger: { info: boom, warn: boom, error: boom } });
  for (const event of ['settled', 'refused', 'alert', 'warning'] as const) {
    throttle.on(event, boom);
    throttle.on(event, async () => boom());
  }
  expect((await persist(10)).slice(3, 6)).toEqual([0, 2000, 4000]);
  await nextTurn();
  expect(warnings).toEqual(['LOGIN_THROTTLE_LISTENER_THREW']);
});

test('alerts are heard off the request path', async () => {
  const { persist, alerts } = createWorld();
  await persist(10, (at) => ({ address: network(at) }));
  expect(alerts).toHaveLength(0);
  await nextTurn();
  expect(alerts).toHaveLength(1);
});

test('a misspelled event is an error', () => {
  expect(() => createWorld().throttle.on('alerts' as 'alert', () => {})).toThrow('one of these events: alert,');
});

test("mode 'off' admits everything and records nothing", async () => {
  const { burst, score, guess } = createWorld({ mode: 'off' });
  expect([await burst(20), await guess({ identifier: '' }), await score('client')]).toEqual([20, true, 0]);
});

test('observing never waits for a challenge check', async () => {
  const { burst, guess } = createWorld({ mode: 'observe', challenge: true });
  await burst(4);
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  expect(await guess({ challengePassed: () => new Promise(() => {}) })).toBe(true);
});
