import type { Redis } from 'ioredis';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { type FaultyProxy, startProxy } from './proxy.ts';
import { type RedisServer, startRedis } from './redis-server.ts';

let server: RedisServer;
let proxy: FaultyProxy;
let proxied: Redis;
beforeEach(async () => {
  server = await startRedis();
  proxy = await startProxy(server.port);
  proxied = await server.client({ port: proxy.port });
});
afterEach(async () => {
  await server.stop();
  await proxy.stop();
});

test('a delayed reply comes late, and is not overtaken by the next', async () => {
  const direct = await server.client();
  proxy.delayReplies(300);
  const sentAt = performance.now();
  const first = proxied.incr('count');
  await expect.poll(() => direct.get('count')).toBe('1');
  proxy.delayReplies(0);
  expect(await Promise.all([first, proxied.incr('count')])).toEqual([1, 2]);
  expect(performance.now() - sentAt).toBeGreaterThan(290);
});

test('a command whose reply is cut has run, so the resent one runs a second time', async () => {
  const cut = proxy.cutNextReply(/incr/i);
  expect(await proxied.ping()).toBe('PONG');
  expect(await proxied.incr('count')).toBe(2);
  await cut;
});

test('a client whose connection is cut gets a new one', async () => {
  const before = await proxied.client('ID');
  proxy.cutConnections();
  expect(await proxied.client('ID')).not.toBe(before);
});
