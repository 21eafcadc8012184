import { catchUp } from '../../ledger/charge.ts';
import { type Command, LEDGER_KINDS, type Outcome, type Reply } from '../../ledger/command.ts';
import type { Ledger } from '../../ledger/ledger.ts';
import type { Policy } from '../../policy/policy.ts';
import type { LedgerKind } from '../../policy/table.ts';
import type { Script } from './client.ts';
import type { RedisLink } from './link.ts';
import { decodeLedger } from './record.ts';

/** `lua/batch.lua` reads a command as this many doubles: its type, the place of each key, and its fields. */
const WORDS = 12;
const RESULT_BYTES = 7;
const TYPES: Record<Command['type'], number> = { read: 0, reserve: 1, settle: 2, adjust: 3, reset: 4, revoke: 5 };
const OUTCOMES: Record<Outcome, number> = { success: 1, failure: 2, ignored: 3, clientError: 4, serverError: 5 };

function fields(command: Command): number[] {
  switch (command.type) {
    case 'reserve': {
      const { account, spelling, network, token, tokenExpiresAt } = command.asker;
      return [command.id, command.roles, account, spelling, network, token, tokenExpiresAt];
    }
    case 'settle':
      return [command.id, OUTCOMES[command.outcome], command.asker.network, command.serviceMs, command.trustUntil];
    case 'adjust':
      return [command.id, command.until, command.failures, command.failedAt, command.forgivenMs, command.credits];
    default:
      return [command.spelling ?? 0];
  }
}

/** Runs commands, in order, in one atomic script call. Each reply shows the ledgers as they stand after all of them. */
export async function runCommands(
  link: RedisLink,
  script: Script,
  policy: Policy,
  commands: Command[],
): Promise<Reply[]> {
  const places = new Map<string, number>();
  const keys: string[] = [];
  const kinds: LedgerKind[] = [];
  const words = Buffer.alloc(commands.length * WORDS * 8);
  for (const [at, command] of commands.entries()) {
    let offset = words.writeDoubleLE(TYPES[command.type], at * WORDS * 8);
    for (const kind of LEDGER_KINDS) {
      const id = command.keys[kind];
      if (id !== undefined && !places.has(id)) {
        places.set(id, keys.push(link.key(kind.charAt(0), id)));
        kinds.push(kind);
      }
      offset = words.writeDoubleLE(id === undefined ? 0 : (places.get(id) as number), offset);
    }
    for (const field of fields(command)) offset = words.writeDoubleLE(field, offset);
  }

  const { now, value } = await link.call(script, keys, [words]);

  let offset = commands.length * RESULT_BYTES;
  const ledgers = kinds.map((kind) => {
    const start = offset + 4;
    offset = start + value.readUInt32BE(offset);
    const ledger = decodeLedger(value, start, offset);
    catchUp(ledger, kind, { policy, now });
    return ledger;
  });
  const under = (id: string | undefined): Ledger | undefined =>
    id === undefined ? undefined : ledgers[(places.get(id) as number) - 1];
  return commands.map(({ keys: { account, trust, network, service } }, at) => ({
    now,
    ledgers: { account: under(account), trust: under(trust), network: under(network), service: under(service) },
    result: value.readUInt8(at * RESULT_BYTES),
    forgivenMs: value.readUIntBE(at * RESULT_BYTES + 1, 6),
  }));
}
