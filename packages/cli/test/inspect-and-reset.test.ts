import { afterAll, beforeEach, expect, test } from 'vitest';
import { startRedis } from '../../../test/support/redis-server.ts';
import { ADDRESS, failOnce, SECRET, startApp } from './support/app.ts';
import { cli } from './support/cli.ts';

const server = await startRedis();
const redis = await server.client();
const env = { REDIS_URL: server.url, LOGIN_THROTTLE_SECRET: SECRET };
const json = async (...args: string[]) => JSON.parse((await cli([...args, '--json'], env)).out);

beforeEach(() => redis.flushall());
afterAll(() => server.stop());

test("inspect says why and until when, by the app's own policy, and gives the pseudonym of its logs", async () => {
  const app = await startApp(server);
  const logged: string[] = [];
  app.on('settled', ({ account }) => logged.push(account));
  await failOnce(app, 'alice');

  const { code, out } = await cli(['inspect', '--account', 'ALICE', '--address', '198.51.100.9'], env);
  expect(code).toBe(0);
  expect(out).toMatch(/refused for (1 hour|60 minutes), until \d{4}-.*Z\./);
  expect(out).toContain('too many failures by strangers on this account');
  expect(out).toContain(`account ${logged[0]}`);
});

test('inspect counts nothing and leaves the announced policy alone', async () => {
  await failOnce(await startApp(server), 'alice');
  const records = async () => (await redis.keys('*')).filter((key) => !key.endsWith(':probe'));
  const dump = async () => Promise.all((await records()).sort().map((key) => redis.dumpBuffer(key)));
  const before = await dump();
  expect(before.length).toBeGreaterThan(0);
  expect((await cli(['inspect', '--account', 'bob', '--address', ADDRESS], env)).out).toContain('Nothing holds back');
  expect(await dump()).toEqual(before);
});

test('reset lets the person in on a running instance, and says whether it found anything', async () => {
  let aheadMs = 0;
  const app = await startApp(server, { now: () => Date.now() + aheadMs });
  await failOnce(app, 'alice');
  const request = { identifier: 'alice', address: ADDRESS };
  expect(await app.begin(request)).toMatchObject({ allowed: false });

  expect((await cli(['reset', '--account', 'alice'], env)).out).toBe('Cleared the failures of account "alice".');
  expect(await json('reset', '--account', 'alice')).toEqual({ found: false });
  aheadMs += 1000;
  expect(await app.begin(request)).toMatchObject({ allowed: true });
});

test("an address is grouped by the app's own IPv6 prefix, and can be reset alone", async () => {
  const app = await startApp(server, { ipv6Prefix: 48, policy: { sourceFailures: { free: 0, waits: ['1h'] } } });
  await failOnce(app, 'alice', { address: '2001:db8:1:aa00::1' });
  const neighbour = ['--address', '2001:db8:1:bb00::2'];
  expect(await json('inspect', ...neighbour)).toMatchObject({ blockedBy: 'sourceFailures' });
  expect(await json('reset', ...neighbour)).toEqual({ found: true });
  expect(await json('inspect', ...neighbour)).toMatchObject({ retryAfterMs: 0 });
});

test('a name, a scope, a key prefix and a list of secrets all lead to the same record', async () => {
  const secret = ['a newer secret that only signs the tokens', SECRET];
  await failOnce(await startApp(server, { name: 'otp', keyPrefix: 'shop:', secret }), 'alice', { scope: 'acme' });
  const args = ['inspect', '--account', 'alice', '--name', 'otp', '--key-prefix', 'shop:'];
  const listed = { ...env, LOGIN_THROTTLE_SECRET: secret.join(',') };
  expect((await cli([...args, '--scope', 'acme'], listed)).out).toContain('in scope "acme" are refused');
  expect((await cli([...args, '--scope', 'other'], listed)).out).toContain('Nothing holds back');
});

test('a name cannot steer the terminal', async () => {
  await failOnce(await startApp(server), 'alice');
  const { out } = await cli(['reset', '--account', 'eve\u001b[2J\n\u009b\u202e'], env);
  expect(out).toBe('Found no failures for account "eve\\u001b[2J\\n\\u009b\\u202e".');
});
