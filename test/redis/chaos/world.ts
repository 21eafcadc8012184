import type { Redis } from 'ioredis';
import type { RedisServer } from '../../support/redis-server.ts';
import { type Fault, OUTAGES, type Target } from '../support/faults.ts';
import { type Instance, PATIENT } from '../support/instance.ts';
import type { Lab } from '../support/lab.ts';

export interface World {
  readonly apps: Instance[];
  /** The same server, through each app's own proxy. */
  readonly targets: Target[];
  /** Used between faults, to see what Redis holds. */
  readonly auditor: Instance;
  readonly admin: Redis;
}

const DEADLINE_MS = 500;

const OPTIONS = {
  challenge: true,
  // The challenged ladder has the only wait that is short enough to come back after.
  policy: { ...PATIENT.policy, accountChallenged: { free: 0, waits: [100] }, service: { enforce: false } },
  queueTimeout: '20s',
} as const;

const OVERWRITE =
  "for _, key in ipairs(redis.call('KEYS', '*')) do redis.call('DEL', key) redis.call('SADD', key, 1) end";
const over = () => {};

export const FAULTS: readonly Fault[] = [
  ...OUTAGES,
  { name: 'calm', begin: over, end: over },
  { name: 'scripts flushed', begin: ({ admin }) => admin.script('FLUSH'), end: over },
  { name: 'connection cut', begin: ({ proxy }) => proxy.cutConnections(), end: over },
  { name: 'reply lost', begin: ({ proxy }) => void proxy.cutNextReply(/evalsha/i), end: over },
  { name: 'keys overwritten', losesData: true, begin: ({ admin }) => admin.eval(OVERWRITE, 0), end: over },
];

/** Three apps whose clocks are a minute apart. */
export async function createWorld(lab: Lab, server: RedisServer): Promise<World> {
  const admin = await server.client();
  const world: World = { apps: [], targets: [], auditor: lab.instance({ redis: admin, ...OPTIONS }), admin };
  for (const offsetMs of [-60_000, 0, 60_000]) {
    const { proxy, redis } = await lab.proxied(server);
    const app = lab.instance({ redis, ...OPTIONS, storeTimeout: DEADLINE_MS, now: () => Date.now() + offsetMs });
    await app.signIn({ identifier: 'warm-up', address: '192.0.2.1' });
    world.apps.push(app);
    world.targets.push({ server, admin, proxy, deadlineMs: DEADLINE_MS });
  }
  return world;
}
