import { expect } from 'vitest';
import type { RedisServer } from '../../support/redis-server.ts';
import { BOB, GUESSER, type Instance } from './instance.ts';

/** With Redis out, the app throttles by itself. After a restart it counts in Redis again, having switched once. */
export async function expectFallbackAndRecovery(app: Instance, server: RedisServer): Promise<void> {
  expect(await app.guess(GUESSER)).toBe(4);
  await server.restart();
  await app.untilOnRedis();
  await app.guess(BOB, 2);
  expect(await app.standing('bob')).toEqual({ failures: 2, inFlight: 0 });
  expect(app.switches).toEqual(['down', 'up']);
}
