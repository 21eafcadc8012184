import { apply } from '../../ledger/apply.ts';
import { catchUp, type Moment } from '../../ledger/charge.ts';
import { type Command, type Keys, LEDGER_KINDS, type Reply, type Reserve, type Settle } from '../../ledger/command.ts';
import { isEmpty, NONE } from '../../ledger/ledger.ts';
import { placeHolds } from '../../ledger/reserve.ts';
import type { Policy, Role } from '../../policy/policy.ts';
import type { LedgerKind } from '../../policy/table.ts';
import type { Reserved, Store } from '../store.ts';
import { ledgerAppraiser, type StoredLedger } from './appraise.ts';
import { BoundedTable } from './bounded-table.ts';
import { absorb, worthLearning } from './learn.ts';

type Loaded = { [Kind in LedgerKind]: StoredLedger | undefined };

/** Trust has a table of its own, so that no flood of failures can push it out. */
const TRUST_PART = 0.25;

export class MemoryStore implements Store {
  readonly down = false;
  readonly now: () => number;
  readonly #policy: Policy;
  readonly #scores: BoundedTable<StoredLedger>;
  readonly #trust: BoundedTable<StoredLedger>;

  constructor(policy: Policy, now: () => number, limitBytes: number, onFull: () => void) {
    this.now = now;
    this.#policy = policy;
    this.#scores = new BoundedTable(limitBytes * (1 - TRUST_PART), ledgerAppraiser(policy), onFull);
    this.#trust = new BoundedTable(limitBytes * TRUST_PART, ledgerAppraiser(policy), onFull);
  }

  run(command: Command): Reply {
    const moment = { policy: this.#policy, now: this.now() };
    const ledgers = this.#loadAll(command.keys, moment);
    const reply = apply(command, ledgers, moment);
    if (command.type !== 'read') this.#saveAll(command.keys, ledgers, moment.now);
    return reply;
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

  /** Settles an attempt that was reserved elsewhere. */
  adopt(command: Settle, role: Role): Reply {
    const moment = { policy: this.#policy, now: this.now() };
    const ledgers = this.#loadAll(command.keys, moment);
    placeHolds(command.id, role, command.asker, ledgers, moment.now);
    const reply = apply(command, ledgers, moment);
    this.#saveAll(command.keys, ledgers, moment.now);
    return reply;
  }

  /** Those of the keys that hold failures which Redis never saw, if any do. */
  localKeys(keys: Keys): Keys | undefined {
    const kinds = LEDGER_KINDS.filter((kind) => keys[kind] !== undefined && this.#table(kind).get(keys[kind])?.local);
    return kinds.length > 0 ? Object.fromEntries(kinds.map((kind) => [kind, keys[kind]])) : undefined;
  }

  /** Takes note of what Redis said. Failures that only this process saw are kept too. */
  learn(keys: Keys, { ledgers, now }: Reply): void {
    const moment = { policy: this.#policy, now };
    for (const kind of LEDGER_KINDS) {
      const [key, seen] = [keys[kind], ledgers[kind]];
      if (key === undefined || !seen || kind === 'service') continue;
      if (!this.#table(kind).get(key) && !worthLearning(seen, kind, moment)) continue;
      const own = this.#load(kind, key, moment) as StoredLedger;
      absorb(own, seen, this.#policy);
      this.#save(key, own, now);
    }
  }

  #table(kind: LedgerKind): BoundedTable<StoredLedger> {
    return kind === 'trust' ? this.#trust : this.#scores;
  }

  #loadAll(keys: Keys, moment: Moment): Loaded {
    return {
      account: this.#load('account', keys.account, moment),
      trust: this.#load('trust', keys.trust, moment),
      network: this.#load('network', keys.network, moment),
      service: this.#load('service', keys.service, moment),
    };
  }

  #load(kind: LedgerKind, key: string | undefined, moment: Moment): StoredLedger | undefined {
    if (key === undefined) return undefined;
    const ledger = this.#table(kind).get(key);
    if (!ledger) return { counters: NONE, shares: NONE, holds: NONE, marks: NONE, kind, bytes: 0, local: false };
    catchUp(ledger, kind, moment);
    return ledger;
  }

  #saveAll(keys: Keys, ledgers: Loaded, now: number): void {
    for (const kind of LEDGER_KINDS) {
      const ledger = ledgers[kind];
      if (!ledger) continue;
      ledger.local = true;
      this.#save(keys[kind] as string, ledger, now);
    }
  }

  #save(key: string, ledger: StoredLedger, now: number): void {
    if (!isEmpty(ledger)) this.#table(ledger.kind).save(key, ledger, now);
    else if (ledger.bytes > 0) this.#table(ledger.kind).delete(key, ledger);
  }
}
