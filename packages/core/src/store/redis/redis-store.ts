import { setTimeout as sleep } from 'node:timers/promises';
import type { Adjust, Command, Operate, Reply, Reserve, Settle } from '../../ledger/command.ts';
import type { Policy, Role } from '../../policy/policy.ts';
import type { Reporter } from '../../report/reporter.ts';
import { warnings } from '../../report/warnings.ts';
import { MemoryStore } from '../memory/memory-store.ts';
import type { StoreSettings } from '../settings.ts';
import type { Held, Reserved, Store } from '../store.ts';
import { Batcher } from './batcher.ts';
import type { ScriptRunner } from './client.ts';
import { acrossSlots, type Run } from './cluster.ts';
import { Journal } from './journal.ts';
import { ledgerScript } from './ledger-script.ts';
import { RedisLink, storeDown } from './link.ts';
import { runCommands } from './wire.ts';

/** In case the app goes on serving logins while it closes. */
const CLOSE_LIMIT_MS = 5000;

/** Runs commands on Redis, with no fallback. */
export function commandRunner(link: RedisLink, policy: Policy): Run {
  const script = ledgerScript(policy);
  const send = (commands: Command[]): Promise<Reply[]> => runCommands(link, script, policy, commands);
  if (link.cluster) {
    const sendAlone: Run = async (command) => (await send([command]))[0] as Reply;
    return acrossSlots(sendAlone, policy, () => link.lateAfter());
  }
  const batcher = new Batcher(send);
  return (command) => batcher.run(command);
}

/** Redis, with a memory store that learns from its replies and stands in while it is down. */
export class RedisStore implements Store {
  readonly link: RedisLink;
  readonly #run: Run;
  readonly #local: MemoryStore;
  readonly #journal: Journal;
  readonly #onFailure: StoreSettings['onStoreFailure'];
  #delivering = 0;

  constructor(redis: ScriptRunner, settings: StoreSettings, policy: Policy, reporter: Pick<Reporter, 'emit' | 'warn'>) {
    this.link = new RedisLink(redis, settings, reporter, () => this.#journal.replay(this.#run));
    this.#run = commandRunner(this.link, policy);
    this.#journal = new Journal(() => reporter.warn(warnings.settlementsDropped()));
    this.#onFailure = settings.onStoreFailure;
    // While Redis is up, this store is only a copy, and losing some of it is no cause for alarm.
    const onFull = (): void => (this.down ? reporter.warn(warnings.memoryFull()) : undefined);
    this.#local = new MemoryStore(policy, () => this.now(), settings.memoryLimit, onFull);
  }

  get down(): boolean {
    return this.link.down;
  }

  now(): number {
    return this.link.now();
  }

  async reserve(command: Reserve): Promise<Reserved | 'deny' | 'allow'> {
    const sent = !this.down;
    const reply = sent ? await this.#run(command).catch(() => undefined) : undefined;
    if (reply) {
      if (!reply.result) this.#learn(command, reply);
      return { now: reply.now, ledgers: reply.ledgers, result: reply.result, forgivenMs: 0, held: 'redis' };
    }
    const local = this.#onFailure === 'local' ? this.#local.reserve(command) : this.#onFailure;
    if (!sent) return local;
    // The call may have run. Whatever becomes of the attempt, Redis has to hear of it.
    if (typeof local === 'object' && local.result) return { ...local, held: 'both' };
    const { keys, id, asker } = command;
    void this.#deliver({ type: 'settle', keys, id, asker, outcome: 'ignored', serviceMs: 0, trustUntil: 0 });
    return local;
  }

  async settle(command: Settle, held: Held, role: Role): Promise<Reply> {
    if (held === 'both') void this.#deliver(command);
    if (held !== 'redis') return this.#local.settle(command);
    const reply = await this.#deliver(command);
    if (!reply) return this.#local.run(command, role);
    // What was counted here in an earlier outage is forgiven by the same rules as in Redis. The trust is Redis's to give.
    const keys = command.outcome === 'success' && this.#local.localKeys(command.keys);
    if (keys) this.#local.run({ ...command, keys, trustUntil: 0 }, role);
    this.#learn(command, reply);
    return reply;
  }

  async operate(command: Operate | Adjust): Promise<Reply> {
    // A server that refuses writes would still answer these, from records that no longer decide anything.
    if (this.down && command.type !== 'revoke') throw storeDown('this process is not using it');
    const reply = await this.#run(command);
    const keys = this.#local.localKeys(command.keys);
    if (keys) this.#local.run({ ...command, keys });
    this.#learn(command, reply);
    return reply;
  }

  async peek(command: Operate): Promise<Reply> {
    return (this.down ? undefined : await this.#run(command).catch(() => undefined)) ?? this.#local.run(command);
  }

  async close(): Promise<void> {
    // The caller is about to close its client, and a sign-in that Redis never hears of would lapse into a failure.
    const until = performance.now() + CLOSE_LIMIT_MS;
    do await sleep(1);
    while (this.#delivering > 0 && performance.now() < until);
    this.link.close();
    await this.#journal.replay(this.#run).catch(() => {});
  }

  async #deliver(command: Settle): Promise<Reply | undefined> {
    this.#delivering += 1;
    const reply = this.down ? undefined : await this.#run(command).catch(() => undefined);
    this.#delivering -= 1;
    if (!reply) this.#journal.add(command);
    return reply;
  }

  #learn(command: Command, reply: Reply): void {
    if (this.#onFailure === 'local') this.#local.learn(command.keys, reply);
  }
}
