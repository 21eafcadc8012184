import { afterEach, beforeEach, expect, test } from 'vitest';
import { type RedisSentinel, startSentinel } from './redis-sentinel.ts';

let group: RedisSentinel;
beforeEach(async () => {
  group = await startSentinel();
});
afterEach(() => group.stop());

test('a planned failover promotes the replica', async () => {
  expect(await group.primaryPort()).toBe(group.primary.port);
  await group.failover();
  expect(await group.primaryPort()).toBe(group.replica.port);
});

test('a client follows the failover when the primary dies', async () => {
  const redis = await group.client({ maxRetriesPerRequest: null });
  await redis.set('key', 'value');
  await redis.wait(1, 5000);
  await group.primary.kill();
  expect(await redis.get('key')).toBe('value');
  expect(await group.primaryPort()).toBe(group.replica.port);
});
