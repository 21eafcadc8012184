import { catchUp } from '../../ledger/charge.ts';
import type { Command, Outcome, Reply } from '../../ledger/command.ts';
import type { Ledger } from '../../ledger/ledger.ts';
import type { Policy } from '../../policy/policy.ts';
import type { LedgerKind } from '../../policy/table.ts';
import type { Script } from './client.ts';
import type { RedisLink } from './link.ts';
import { decodeLedger } from './record.ts';

/** `lua/batch.lua` reads a command as this many doubles: its type, the place of each key, and its fields. */
const WORDS = 12;
const WORD_BYTES = 8;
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
      return [command.id, command.until, command.changeMs, command.failedAt];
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
  const keys: string[] = [];
  const kinds: LedgerKind[] = [];
  const places = new Map<string, number>();
  /** As Lua counts: from 1, with 0 for no key. */
  function placeOf(kind: LedgerKind, id: string | undefined): number {
    if (id === undefined) return 0;
    const known = places.get(id);
    if (known) return known;
    keys.push(link.key(kind.charAt(0), id));
    places.set(id, kinds.push(kind));
    return kinds.length;
  }

  const request = new DataView(new ArrayBuffer(commands.length * WORDS * WORD_BYTES));
  const heads = commands.map((command, at) => {
    const { account, trust, network, service } = command.keys;
    const head = [
      TYPES[command.type],
      placeOf('account', account),
      placeOf('trust', trust),
      placeOf('network', network),
      placeOf('service', service),
    ] as const;
    let word = at * WORDS;
    for (const value of head) request.setFloat64(word++ * WORD_BYTES, value, true);
    for (const value of fields(command)) request.setFloat64(word++ * WORD_BYTES, value, true);
    return head;
  });

  const { now, value } = await link.call(script, keys, [Buffer.from(request.buffer)]);

  const view = new DataView(value.buffer, value.byteOffset, value.length);
  const numberAt = (word: number): number => view.getFloat64(word * WORD_BYTES, true);
  const moment = { policy, now };
  const ledgers: (Ledger | undefined)[] = [undefined];
  let end = (commands.length * 2 + keys.length) * WORD_BYTES;
  for (const [at, kind] of kinds.entries()) {
    const start = end;
    end += numberAt(commands.length * 2 + at);
    const ledger = decodeLedger(value, start, end);
    if (end > start) catchUp(ledger, kind, moment);
    ledgers.push(ledger);
  }
  return heads.map((head, at) => ({
    now,
    ledgers: {
      account: ledgers[head[1]],
      trust: ledgers[head[2]],
      network: ledgers[head[3]],
      service: ledgers[head[4]],
    },
    result: numberAt(at * 2),
    forgivenMs: numberAt(at * 2 + 1),
  }));
}
