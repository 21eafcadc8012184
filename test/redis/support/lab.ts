import type { LoginThrottleOptions } from '@login-throttle/core';
import type { Redis, RedisOptions } from 'ioredis';
import { test as base } from 'vitest';
import { type FaultyProxy, startProxy } from '../../support/proxy.ts';
import { type RedisServer, startRedis } from '../../support/redis-server.ts';
import { Instance } from './instance.ts';

/** Starts what one test needs, and ends it all afterwards. */
export class Lab {
  readonly #endings: (() => unknown)[] = [];

  defer(end: () => unknown): void {
    this.#endings.push(end);
  }

  async own<Started extends { stop(): Promise<void> }>(starting: Promise<Started>): Promise<Started> {
    const started = await starting;
    this.defer(() => started.stop());
    return started;
  }

  instance(options: LoginThrottleOptions): Instance {
    const instance = new Instance(options);
    this.defer(() => instance.throttle.close());
    return instance;
  }

  /** A client whose only way to the server is a proxy of its own. */
  async proxied(server: RedisServer, options?: RedisOptions): Promise<{ proxy: FaultyProxy; redis: Redis }> {
    const proxy = await this.own(startProxy(server.port));
    return { proxy, redis: await server.client({ ...options, port: proxy.port }) };
  }

  async end(): Promise<void> {
    for (const end of this.#endings.reverse()) await end();
  }
}

/** Each test has a `server` of its own to break, so tests can sit through their deadlines side by side. */
export const test = base.extend<{ lab: Lab; server: RedisServer }>({
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's dependencies from this pattern.
  async lab({}, use) {
    const lab = new Lab();
    await use(lab);
    await lab.end();
  },
  server: async ({ lab }, use) => use(await lab.own(startRedis())),
});
