import { Redis, type RedisOptions } from 'ioredis';
import { LOOPBACK } from './ports.ts';
import { RedisGroup, untilInSync } from './redis-group.ts';
import { type RedisServer, startRedis, startRedisProgram } from './redis-server.ts';
import { waitUntil } from './wait-until.ts';

export interface RedisSentinel {
  /** The servers in their first roles. A failover swaps the roles, not these names. */
  readonly primary: RedisServer;
  readonly replica: RedisServer;
  /** What an ioredis client in another process needs to find the primary. */
  readonly connection: { name: string; sentinels: { host: string; port: number }[] };
  /** A ready ioredis client that follows the primary, closed by `stop`. */
  client(options?: RedisOptions): Promise<Redis>;
  /** The port of the server that is the primary now. */
  primaryPort(): Promise<number>;
  /** A planned switch, with both servers up. For an unplanned one, kill the primary. */
  failover(): Promise<void>;
  stop(): Promise<void>;
}

const NAME = 'login-throttle';

/** Starts a primary, a replica and one Sentinel. Alone, it needs no election, which keeps a failover predictable. */
export function startSentinel({ downAfterMs = 1000 } = {}): Promise<RedisSentinel> {
  const group = new RedisGroup();
  const add = async (start: () => Promise<RedisServer>) => (await group.add(1, start))[0] as RedisServer;

  return group.assemble(async () => {
    const primary = await add(startRedis);
    const replica = await add(() => startRedis(['--replicaof', LOOPBACK, String(primary.port)]));
    // Sentinel asks for the replicas at once, and then only every ten seconds.
    const replicaClient = await replica.client();
    await untilInSync(replicaClient);
    replicaClient.disconnect();

    const config = [
      `sentinel monitor ${NAME} ${LOOPBACK} ${primary.port} 1`,
      `sentinel down-after-milliseconds ${NAME} ${downAfterMs}`,
      `sentinel failover-timeout ${NAME} 5000`,
    ].join('\n');
    const watcher = await add(() => startRedisProgram({ args: ['--sentinel'], ready: /\+slave/, config }));
    const sentinel = await watcher.client();
    await waitUntil('Sentinel can promote the replica', async () =>
      /flags,slave,.*master-link-status,ok/.test(String(await sentinel.call('SENTINEL', 'REPLICAS', NAME))),
    );

    const connection = { name: NAME, sentinels: [{ host: LOOPBACK, port: watcher.port }] };
    const primaryPort = async () =>
      Number(((await sentinel.call('SENTINEL', 'GET-MASTER-ADDR-BY-NAME', NAME)) as string[])[1]);
    return {
      primary,
      replica,
      connection,
      client: (options) => group.clients.adopt(new Redis({ ...connection, ...options })),
      primaryPort,
      async failover() {
        const before = await primaryPort();
        await sentinel.call('SENTINEL', 'FAILOVER', NAME);
        await waitUntil('the replica is promoted', async () => (await primaryPort()) !== before);
      },
      stop: () => group.stop(),
    };
  });
}
