import { createHash } from 'node:crypto';

export interface VirtualClock {
  now(): number;
  advance(ms: number): void;
}

export function virtualClock(startAt = Date.UTC(2030, 0, 1)): VirtualClock {
  let now = startAt;
  return {
    now: () => now,
    advance(ms) {
      now += ms;
    },
  };
}

const SERVER_TIME = "redis.call('TIME')";
const VIRTUAL_TIME = '{ math.floor(ARGV[#ARGV] / 1000), ARGV[#ARGV] % 1000 * 1000 }';
/** Keys expire in real time, which must not overtake a virtual clock that stands still. */
const TTL_ARGUMENT = "string.format('%d', expiries[place] - now)";
const LONGER_TTL = "string.format('%d', expiries[place] - now + 60000)";

interface Scripting {
  evalBuffer(script: string, keyCount: number, ...rest: (string | Buffer)[]): Promise<unknown>;
}

/**
 * A view of an ioredis client whose scripts read `clock` instead of the server's time. They are otherwise the real
 * scripts on the real server; the library itself has no way to set the time.
 */
export function onClock<Client extends object>(client: Client, clock: Pick<VirtualClock, 'now'>): Client {
  const sources = new Map<string, string>();
  const run = (source: string, keyCount: number, ...rest: (string | Buffer)[]) =>
    (client as Scripting).evalBuffer(source, keyCount, ...rest, String(clock.now()));
  const overrides: Record<string | symbol, unknown> = {
    evalshaBuffer(sha: string, keyCount: number, ...rest: (string | Buffer)[]) {
      const source = sources.get(sha);
      return source ? run(source, keyCount, ...rest) : Promise.reject(new Error('NOSCRIPT'));
    },
    evalBuffer(original: string, keyCount: number, ...rest: (string | Buffer)[]) {
      if (!original.includes(SERVER_TIME)) throw new Error('The script does not read the time as expected.');
      const source = original.replace(SERVER_TIME, VIRTUAL_TIME).replace(TTL_ARGUMENT, LONGER_TTL);
      sources.set(createHash('sha1').update(original).digest('hex'), source);
      return run(source, keyCount, ...rest);
    },
  };
  return new Proxy(client, { get: (target, name) => overrides[name] ?? Reflect.get(target, name) });
}
