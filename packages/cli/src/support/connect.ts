import type { LoginThrottleOptions } from '@login-throttle/core';
import { internalsOf, SHORTEST_SECRET } from '@login-throttle/core/internal';
import { Redis } from 'ioredis';
import type { Terminal } from '../command.ts';
import { loadConfig } from '../config.ts';

/** The way to an app's records. */
export interface Connection {
  readonly options: Pick<LoginThrottleOptions, 'redis' | 'secret' | 'name' | 'keyPrefix' | 'accountId'>;
  /** The client's own account of why it cannot reach Redis. */
  trouble?(): string | undefined;
  close?(): void;
}

/** Borrows the client of a config module's throttle, whatever its kind: standalone, Sentinel or Cluster. */
export async function connectByConfig(path: string, wanted: string | undefined): Promise<Connection> {
  const { name, throttle } = await loadConfig(path, wanted);
  if (!throttle) throw new Error(`${path} exports only options for "${name}". Export the throttle or its guard.`);
  const { redis, secrets, keyPrefix, accountId } = internalsOf(throttle).settings;
  if (!redis) {
    throw new Error(
      `The throttle "${name}" of ${path} has no Redis, so its counters are in the app's memory and out of reach. ` +
        'If the app does use Redis, run this command with the same environment.',
    );
  }
  const client = redis.client as LoginThrottleOptions['redis'];
  return { options: { redis: client, secret: secrets, name, keyPrefix, accountId } };
}

/** No message shows either variable: the URL may hold a password. */
export function connectByEnvironment(
  { REDIS_URL: url, LOGIN_THROTTLE_SECRET: secret }: Terminal['env'],
  where: Pick<LoginThrottleOptions, 'name' | 'keyPrefix'>,
): Connection {
  if (!url || !secret) throw new Error('Give --config, or set both REDIS_URL and LOGIN_THROTTLE_SECRET.');
  if (!/^rediss?:\/\/./.test(url) || !URL.canParse(url) || /%(?![\da-f]{2})/i.test(url)) {
    throw new Error('REDIS_URL takes a redis:// or rediss:// URL, with any % in its password written as %25.');
  }
  if (secret.length < SHORTEST_SECRET) {
    throw new Error(`LOGIN_THROTTLE_SECRET takes the app's secret, which has ${SHORTEST_SECRET} characters or more.`);
  }
  const redis = new Redis(url, { lazyConnect: true, disconnectTimeout: 0 });
  let trouble: string | undefined;
  redis.on('error', (error: NodeJS.ErrnoException) => {
    trouble = error.message || error.code;
  });
  return {
    options: { redis, secret: readSecrets(secret), ...where },
    trouble: () => trouble,
    close: () => redis.disconnect(),
  };
}

/** Commas separate secrets, unless that would leave a piece too short to be one. */
function readSecrets(text: string): string[] {
  const pieces = text.split(',').map((piece) => piece.trim());
  return pieces.length > 1 && pieces.every((piece) => piece.length >= SHORTEST_SECRET) ? pieces : [text];
}
