import type { Redis } from 'ioredis';
import { LOOPBACK } from '../../support/ports.ts';
import type { RedisCluster } from '../../support/redis-cluster.ts';

/** A direct connection to each primary, in the order of `cluster.primaries`. */
export function shardsOf(cluster: RedisCluster): Promise<Redis[]> {
  return Promise.all(cluster.primaries.map((server) => server.client()));
}

/** The shard that holds the keys of a pseudonym, and their slot. */
export async function locate(shards: Redis[], pseudonym: string | undefined): Promise<{ at: number; slot: number }> {
  const found = await Promise.all(shards.map((shard) => shard.keys(`*{${pseudonym}}`)));
  const at = found.findIndex((keys) => keys.length > 0);
  return { at, slot: await (shards[at] as Redis).cluster('KEYSLOT', `{${pseudonym}}`) };
}

/** Moves a slot as `redis-cli --cluster reshard` does, but key by key, and runs `between` after every step. */
export async function moveSlot(shards: Redis[], at: number, slot: number, between: () => unknown): Promise<void> {
  const [from, to, third] = [0, 1, 2].map((step) => shards[(at + step) % 3]) as [Redis, Redis, Redis];
  const [fromId, toId] = [await from.cluster('MYID'), await to.cluster('MYID')];
  await to.cluster('SETSLOT', slot, 'IMPORTING', fromId);
  await from.cluster('SETSLOT', slot, 'MIGRATING', toId);
  for (;;) {
    await between();
    const [key] = await from.cluster('GETKEYSINSLOT', slot, 1);
    if (!key) break;
    await from.call('MIGRATE', LOOPBACK, to.options.port as number, key, 0, 10_000);
  }
  for (const shard of [to, from, third]) await shard.cluster('SETSLOT', slot, 'NODE', toId);
  await between();
}

export async function scriptCalls(shard: Redis): Promise<number> {
  const counts = (await shard.info('commandstats')).matchAll(/cmdstat_eval(?:sha)?:calls=(\d+)/g);
  return [...counts].reduce((sum, [, calls]) => sum + Number(calls), 0);
}
