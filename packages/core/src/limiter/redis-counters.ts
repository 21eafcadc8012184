import type { Reporter } from '../report/reporter.ts';
import { warnings } from '../report/warnings.ts';
import type { ScriptRunner } from '../store/redis/client.ts';
import { RedisLink } from '../store/redis/link.ts';
import type { StoreSettings } from '../store/settings.ts';
import type { Rule } from './algorithms.ts';
import { type Counted, type Counters, MemoryCounters } from './memory-counters.ts';
import type { Step, Stepped } from './step.ts';
import { stepRunner } from './wire.ts';

/** Redis, with a copy in memory that refuses floods and stands in while Redis is down. */
export class RedisCounters implements Counters {
  readonly #link: RedisLink;
  readonly #send: (step: Step) => Promise<Stepped>;
  readonly #copy: MemoryCounters;
  readonly #onFailure: StoreSettings['onStoreFailure'];

  constructor(redis: ScriptRunner, settings: StoreSettings, rule: Rule, reporter: Pick<Reporter, 'emit' | 'warn'>) {
    this.#link = new RedisLink(redis, settings, reporter);
    this.#send = stepRunner(this.#link, rule);
    this.#onFailure = settings.onStoreFailure;
    const onFull = (): unknown => this.down && reporter.warn(warnings.memoryFull());
    this.#copy = new MemoryCounters(rule, () => this.#link.now(), settings.memoryLimit, onFull);
  }

  get down(): boolean {
    return this.#link.down;
  }

  async run(step: Step): Promise<Counted | 'deny' | 'allow'> {
    const counted = this.down ? undefined : (this.#copy.recall(step) ?? (await this.#ask(step)));
    return counted ?? (this.#onFailure === 'local' ? this.#copy.run(step) : this.#onFailure);
  }

  async giveBack(key: string, taken: Counted): Promise<void> {
    const returned = !taken.local && !this.down && (await this.#ask({ type: 'return', key, takenAt: taken.now }));
    if (!returned) this.#copy.giveBack(key, taken);
  }

  close(): void {
    this.#link.close();
  }

  async #ask(step: Step): Promise<Counted | undefined> {
    // The link has told of the failure.
    const stepped = await this.#send(step).catch(() => undefined);
    if (!stepped) return undefined;
    this.#copy.learn(step, stepped);
    return { now: stepped.now, room: stepped.room, usage: stepped.usage, local: false };
  }
}
