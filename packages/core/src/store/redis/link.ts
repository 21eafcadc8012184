import { setTimeout as sleep } from 'node:timers/promises';
import type { Reporter } from '../../report/reporter.ts';
import { within } from '../../within.ts';
import type { StoreSettings } from '../settings.ts';
import { Breaker } from './breaker.ts';
import { type Argument, type Script, type ScriptRunner, script } from './client.ts';
import deadline from './lua/deadline.lua';
import note from './lua/note.lua';
import { ServerClock } from './server-clock.ts';

/** Part of every key. It changes only together with a migration. */
const FORMAT = 1;
const HASH_TAG_DIGITS = 20;
const RETRY_MS = 5;
/** Room for error in our idea of the server's time. Less than the breaker's first probe, which replays settlements. */
const CLOCK_SLACK_MS = 250;
const PROBE = ':probe';
const PROBE_TTL_MS = 1000;

/** A script that starts by setting `now` and by turning back a call that comes too late. It returns `{now, value}`. */
export function timedScript(...parts: string[]): Script {
  return script(deadline, ...parts);
}

export function storeDown(cause: string): Error {
  return Object.assign(new Error(`login-throttle: Redis is unavailable (${cause})`), {
    code: 'LOGIN_THROTTLE_STORE_DOWN',
  });
}

const NOTE = timedScript(note);

export interface Answer {
  readonly now: number;
  readonly value: Buffer;
}

/** Calls scripts with a deadline, keeps track of the server's clock, and knows whether Redis is down. */
export class RedisLink {
  readonly cluster: boolean;
  readonly #redis: ScriptRunner;
  readonly #settings: StoreSettings;
  readonly #reporter: Pick<Reporter, 'emit'>;
  readonly #breaker: Breaker;
  readonly #clock: ServerClock;
  #failedKey = '';

  /** `catchUp` runs once Redis answers again, before any login goes back to it. */
  constructor(
    redis: ScriptRunner,
    settings: StoreSettings,
    reporter: Pick<Reporter, 'emit'>,
    catchUp?: () => Promise<void>,
  ) {
    this.cluster = redis.cluster;
    this.#redis = redis;
    this.#settings = settings;
    this.#reporter = reporter;
    this.#clock = new ServerClock(settings.now);
    this.#breaker = new Breaker(reporter, async () => {
      await this.probe(this.#failedKey);
      await catchUp?.();
    });
  }

  get down(): boolean {
    return this.#breaker.open;
  }

  now(): number {
    return this.#clock.now();
  }

  /** After this time, a call sent now has either run or never will. */
  lateAfter(leftMs: number = this.#settings.storeTimeoutMs): number {
    return this.now() + leftMs + CLOCK_SLACK_MS;
  }

  /** Keys whose ids start with the same pseudonym share a Cluster slot. */
  key(kind: string, id: string): string {
    return `${this.#settings.keyPrefix}${FORMAT}:${kind}:{${id.slice(0, HASH_TAG_DIGITS)}}${id.slice(HASH_TAG_DIGITS)}`;
  }

  /** A rejection means that the call may or may not have run. It opens the breaker. */
  async call(script: Script, keys: string[], args: Argument[]): Promise<Answer> {
    const startedAt = performance.now();
    const wanted = { still: true };
    let failed = false;
    try {
      return await within(this.#settings.storeTimeoutMs, (leftMs) => this.#send(script, keys, args, leftMs, wanted));
    } catch (error) {
      failed = true;
      // Name and message only: a client's errors carry the whole command.
      const cause = this.#redis.ready() && error instanceof Error ? `${error.name}: ${error.message}` : 'not connected';
      this.#failedKey = keys[0] as string;
      this.#breaker.trip(cause);
      throw storeDown(cause);
    } finally {
      wanted.still = false;
      this.#reporter.emit('storeCall', { durationMs: performance.now() - startedAt, failed });
    }
  }

  /** Stores a text, if one is given, and returns what the key holds. */
  async note(key: string, text = '', ttlMs = 0): Promise<string> {
    return (await this.call(NOTE, [key], [text, String(ttlMs)])).value.toString();
  }

  /** A write, since a full or read-only server still reads. On a Cluster it goes to the shard of `key`. */
  async probe(key: string): Promise<void> {
    await this.note(key.endsWith(PROBE) ? key : key + PROBE, '1', PROBE_TTL_MS);
  }

  close(): void {
    this.#breaker.stop();
  }

  async #send(
    script: Script,
    keys: string[],
    args: Argument[],
    leftMs: () => number,
    wanted: { still: boolean },
  ): Promise<Answer> {
    while (wanted.still) {
      const [sentAt, lateAfter] = [this.#clock.local(), String(this.lateAfter(leftMs()))];
      const reply = this.#redis.ready() && (await this.#redis.run(script, keys, [lateAfter, ...args]).catch(ifMoving));
      if (!reply) {
        await sleep(RETRY_MS, undefined, { ref: false });
        continue;
      }
      const [time, value] = reply as [unknown, Buffer?];
      const now = Number(time);
      if (!wanted.still) break;
      this.#clock.learn(now, sentAt);
      // No value: the call came late, by a stall or by a clock that is further ahead than we thought, and did nothing.
      if (value) return { now, value };
    }
    throw new Error('given up');
  }
}

/** A Cluster turns a script down, unrun, while its keys are moving between shards. Not every client tries again. */
function ifMoving(error: Error): void {
  if (!error.message.startsWith('TRYAGAIN')) throw error;
}
