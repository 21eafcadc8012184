import { apply } from '../../ledger/apply.ts';
import { type Command, type Keys, LEDGER_KINDS, type Reply, type Reserve, type Settle } from '../../ledger/command.ts';
import { placeHolds } from '../../ledger/reserve.ts';
import type { Policy, Role } from '../../policy/policy.ts';
import type { Reserved, Store } from '../store.ts';
import { absorb, worthLearning } from './learn.ts';
import { Shelf } from './shelf.ts';

export class MemoryStore implements Store {
  readonly down = false;
  readonly now: () => number;
  readonly #policy: Policy;
  readonly #shelf: Shelf;

  constructor(policy: Policy, now: () => number, limitBytes: number, onFull: () => void) {
    this.now = now;
    this.#policy = policy;
    this.#shelf = new Shelf(policy, limitBytes, onFull);
  }

  reserve(command: Reserve): Reserved {
    const { now, ledgers, result } = this.run(command);
    return { now, ledgers, result, forgivenMs: 0, held: 'memory' };
  }

  settle(command: Settle): Reply {
    return this.run(command);
  }

  async operate(command: Command): Promise<Reply> {
    return this.run(command);
  }

  async peek(command: Command): Promise<Reply> {
    return this.run(command);
  }

  async close(): Promise<void> {}

  /** Those of the keys that hold failures which Redis never saw, if any do. */
  localKeys(keys: Keys): Keys | undefined {
    const kinds = LEDGER_KINDS.filter((kind) => keys[kind] !== undefined && this.#shelf.find(kind, keys[kind])?.local);
    return kinds.length > 0 ? Object.fromEntries(kinds.map((kind) => [kind, keys[kind]])) : undefined;
  }

  /** Takes note of what Redis said. Failures that only this process saw are kept too. */
  learn(keys: Keys, { ledgers, now }: Reply): void {
    const moment = { policy: this.#policy, now };
    for (const kind of LEDGER_KINDS) {
      const [key, seen] = [keys[kind], ledgers[kind]];
      if (key === undefined || !seen || kind === 'service') continue;
      if (!this.#shelf.find(kind, key) && !worthLearning(seen, kind, moment)) continue;
      const own = this.#shelf.open(kind, key, moment);
      absorb(own.ledger, own.entry?.local === true, seen, this.#policy);
      this.#shelf.putBack(own, false, now);
    }
  }

  /** With `adoptAs`, it settles an attempt that was reserved elsewhere, in that role. */
  run(command: Command, adoptAs?: Role): Reply {
    const moment = { policy: this.#policy, now: this.now() };
    const { keys } = command;
    const account = keys.account === undefined ? undefined : this.#shelf.open('account', keys.account, moment);
    const trust = keys.trust === undefined ? undefined : this.#shelf.open('trust', keys.trust, moment);
    const network = keys.network === undefined ? undefined : this.#shelf.open('network', keys.network, moment);
    const service = keys.service === undefined ? undefined : this.#shelf.open('service', keys.service, moment);
    const ledgers = {
      account: account?.ledger,
      trust: trust?.ledger,
      network: network?.ledger,
      service: service?.ledger,
    };

    if (adoptAs && command.type === 'settle') placeHolds(command.id, adoptAs, command.asker, ledgers, moment.now);
    const reply = apply(command, ledgers, moment);
    if (command.type === 'read' || (command.type === 'reserve' && !reply.result)) return reply;
    for (const opened of [account, trust, network, service]) if (opened) this.#shelf.putBack(opened, true, moment.now);
    return reply;
  }
}
