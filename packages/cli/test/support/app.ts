import { createLoginThrottle, type LoginThrottle, type LoginThrottleOptions } from '@login-throttle/core';
import { onTestFinished } from 'vitest';
import { admit } from '../../../../test/support/attempts.ts';
import type { RedisServer } from '../../../../test/support/redis-server.ts';
import { SILENT } from '../../src/silent.ts';

export const SECRET = 'the secret of the app under test and long enough';
export const ADDRESS = '192.0.2.7';

/** A running app, whose policy is not the default: one failure costs an hour. */
export async function startApp(server: RedisServer, options: LoginThrottleOptions = {}): Promise<LoginThrottle> {
  const app = createLoginThrottle({
    redis: await server.client(),
    secret: SECRET,
    policy: { backoff: { free: 0, waits: ['1h'], decay: '2h' } },
    storeTimeout: '10s',
    logger: SILENT,
    ...options,
  });
  onTestFinished(() => app.close());
  return app;
}

export async function failOnce(
  app: LoginThrottle,
  identifier: string,
  more: { address?: string; scope?: string } = {},
) {
  await (await admit(app, { identifier, address: ADDRESS, ...more })).fail();
}
