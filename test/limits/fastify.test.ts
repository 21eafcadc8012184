import fastifyRateLimit from '@fastify/rate-limit';
import { presets } from '@login-throttle/core';
import { collectMetrics } from '@login-throttle/core/prometheus';
import loginThrottle, { type LoginThrottlePluginOptions } from '@login-throttle/fastify';
import type { FastifyInstance, InjectOptions } from 'fastify';
import { Registry } from 'prom-client';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { FASTIFY_VERSIONS, SECRET, testLog } from '../contract/harness/index.ts';
import { startRedis } from '../support/redis-server.ts';

const server = await startRedis();
afterAll(() => server.stop());

const ONCE = { limit: 1, window: '1h' };
const limited = { config: { requestLimit: ONCE } };
const ok = async () => 'ok';
const ownersIn = async (registry: Registry) => (await registry.metrics()).match(/(?<=store_fallback\{).*(?=\})/g);

async function statuses(app: FastifyInstance, ...requests: string[]): Promise<number[]> {
  const all = [];
  for (const [method, url] of requests.map((request) => request.split(' '))) {
    all.push((await app.inject({ method, url } as InjectOptions)).statusCode);
  }
  return all;
}

describe.each(FASTIFY_VERSIONS)('$name', ({ name: version, fastify }) => {
  function create() {
    const app = fastify();
    onTestFinished(() => app.close());
    return app;
  }

  async function withPlugin(options: LoginThrottlePluginOptions = {}) {
    const app = create();
    await app.register(loginThrottle, options);
    return app;
  }

  test("each route has counters of its own on the plugin's Redis, the same on every instance", async () => {
    const logger = testLog();
    async function instance(): Promise<FastifyInstance> {
      const store = { redis: await server.client(), secret: SECRET, keyPrefix: version, storeTimeout: '20s' };
      const app = await withPlugin({ ...store, logger });
      return app.get('/a', limited, ok).post('/a', limited, ok).get('/b', limited, ok).get('/free', ok);
    }
    const requests = ['GET /a', 'POST /a', 'GET /b', 'GET /free'];
    expect(await statuses(await instance(), ...requests)).toEqual([200, 200, 200, 200]);
    expect(logger.warnings).toEqual([]);
    expect(await statuses(await instance(), ...requests)).toEqual([429, 429, 429, 200]);
  });

  test('HEAD and a trailing slash count with their route', async () => {
    const app = await withPlugin();
    app.register(async (scope) => scope.get('/', limited, ok), { prefix: '/p' });
    app.route({ method: ['POST', 'GET'], url: '/both', ...limited, handler: ok });
    expect(await statuses(app, 'GET /p', 'GET /p/', 'HEAD /p')).toEqual([200, 429, 429]);
    expect(await statuses(app, 'POST /both', 'GET /both', 'HEAD /both')).toEqual([200, 429, 429]);
  });

  test('routes that give one name share it, and one name with two rates throws', async () => {
    const app = await withPlugin();
    const named = (limit: number) => ({ config: { requestLimit: { ...ONCE, name: 'api', limit } } });
    app.get('/a', named(1), ok).get('/b', named(1), ok);
    expect(() => app.get('/c', named(2), ok)).toThrow(/"api" is given two different settings/);
    expect(await statuses(app, 'GET /a', 'GET /b')).toEqual([200, 429]);
  });

  test('a mistaken limit throws when the route is added', async () => {
    const app = await withPlugin();
    const add = (requestLimit: unknown) => () => app.get('/', { config: { requestLimit } as never }, ok);
    expect(add({ max: 5 })).toThrow(/unknown option "config.requestLimit.max"/);
    expect(add(true)).toThrow(/"config.requestLimit" takes an object/);
  });

  test('a route that was added before the plugin had loaded is limited too', async () => {
    const app = create().get('/', limited, ok);
    app.register(loginThrottle);
    expect(await statuses(app, 'GET /', 'GET /')).toEqual([200, 429]);
  });

  test("a route outside the plugin's scope fails rather than go without", async () => {
    const app = create().get('/', limited, ok);
    app.register(async (scope) => void scope.register(loginThrottle));
    expect(await statuses(app, 'GET /')).toEqual([500]);
  });

  test('a refused request never reaches the handler, even with a slow onSend', async () => {
    const app = await withPlugin();
    let handled = 0;
    const onSend = async () => void (await new Promise(setImmediate));
    app.get('/', { ...limited, onSend }, async () => ++handled);
    expect(await statuses(app, 'GET /', 'GET /')).toEqual([200, 429]);
    expect(handled).toBe(1);
  });

  test('it works beside @fastify/rate-limit', async () => {
    const app = await withPlugin();
    await app.register(fastifyRateLimit, { global: false });
    app.get('/', { config: { requestLimit: ONCE, rateLimit: { max: 2, timeWindow: '1h' } } }, ok);
    const [first, second, third] = [await app.inject('/'), await app.inject('/'), await app.inject('/')];
    expect(first.headers).toMatchObject({ 'ratelimit-remaining': '0', 'x-ratelimit-remaining': '1' });
    expect([second.statusCode, second.json().title]).toEqual([429, 'Too Many Requests']);
    expect(third.json().message).toMatch(/Rate limit exceeded/);
  });

  test('the names made from a route never change, since stored counters are found by them', async () => {
    const app = await withPlugin();
    const registry = new Registry();
    collectMetrics(app.loginThrottle, { registry });
    const config = { loginThrottle: { policy: { trust: false } }, requestLimit: ONCE };
    app.post('/staff/:id/login/', { config }, ok).post(`/${'long'.repeat(20)}`, { config }, ok);

    expect(await ownersIn(registry)).toEqual([
      'throttle="login"',
      'throttle="login.staff.id.login.97b7d7f1"',
      `throttle="login.${'long'.repeat(12)}l.5d3ece01"`,
      'limiter="POST.staff.id.login.1.31ac3d47"',
      `limiter="POST.${'long'.repeat(12)}lo.55832aae"`,
    ]);
  });

  test("the plugin's metrics cover what its routes name, before and after", async () => {
    const app = await withPlugin();
    const registry = new Registry();
    app.post('/otp', { config: { loginThrottle: { name: 'otp', policy: presets.oneTimeCode } } }, ok);
    collectMetrics(app.loginThrottle, { registry });
    app.post('/reset', { config: { loginThrottle: { name: 'reset' }, requestLimit: { ...ONCE, name: 'mail' } } }, ok);

    const owners = await ownersIn(registry);
    expect(owners).toEqual(['throttle="login"', 'throttle="otp"', 'throttle="reset"', 'limiter="mail"']);
  });
});
