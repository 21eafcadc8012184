import type { Redis } from 'ioredis';
import { Clients } from './redis-clients.ts';
import type { RedisServer } from './redis-server.ts';
import { waitUntil } from './wait-until.ts';

/** Servers that work together and stop together, with the clients that were connected to the whole. */
export class RedisGroup {
  readonly clients = new Clients();
  readonly #servers: RedisServer[] = [];

  async add(count: number, start: () => Promise<RedisServer>): Promise<RedisServer[]> {
    for (let started = 0; started < count; started++) this.#servers.push(await start());
    return this.#servers.slice(this.#servers.length - count);
  }

  /** Runs the group's set-up. If that fails, nobody gets a handle to stop it with, so it is stopped here. */
  async assemble<Result>(setUp: () => Promise<Result>): Promise<Result> {
    try {
      return await setUp();
    } catch (error) {
      await this.stop();
      throw error;
    }
  }

  async stop(): Promise<void> {
    this.clients.close();
    await Promise.all(this.#servers.map((server) => server.stop()));
  }
}

/** A replica that has never finished a sync cannot be promoted. */
export function untilInSync(replica: Redis): Promise<void> {
  return waitUntil('the replica is in sync', async () =>
    (await replica.info('replication')).includes('master_link_status:up'),
  );
}
