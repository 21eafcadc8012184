import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { type RedisServer, startRedis } from './redis-server.ts';

let server: RedisServer;
beforeEach(async () => {
  server = await startRedis();
});
afterEach(() => server.stop());

test('a restarted server is empty, and its clients come back by themselves', async () => {
  const redis = await server.client();
  await redis.set('key', 'value');
  await server.kill();
  await server.restart();
  expect(await redis.get('key')).toBeNull();
});

test('a frozen server answers only once it is thawed', async () => {
  const redis = await server.client();
  server.freeze();
  const reply = redis.ping();
  expect(await Promise.race([reply, sleep(100, 'silence')])).toBe('silence');
  server.thaw();
  expect(await reply).toBe('PONG');
});

test('stopping ends even a frozen server, and closes its clients', async () => {
  const redis = await server.client();
  server.freeze();
  await server.stop();
  await expect.poll(() => redis.status).toBe('end');
});

test('a server that cannot start says why', async () => {
  await expect(startRedis(['--no-such-setting', 'yes'])).rejects.toThrow(/no-such-setting/);
});
