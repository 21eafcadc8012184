import { type Command, type Reply, type Reserve, SETTLED, type Settle } from '../../ledger/command.ts';
import { excusesFor, hasExcuse } from '../../ledger/settle.ts';
import { obstacle } from '../../ledger/standing.ts';
import type { Policy, Role } from '../../policy/policy.ts';

export type Run = (command: Command) => Promise<Reply>;

/**
 * An account and a network live in different slots, so a command that names both goes to each in turn. Every ledger
 * has its own holds and shares, which makes each step exact and safe to replay by itself.
 */
export function acrossSlots(run: Run, policy: Policy, lateAfter: () => number): Run {
  const onAccount = <Any extends Command>(command: Any): Promise<Reply> =>
    run({ ...command, keys: { account: command.keys.account, trust: command.keys.trust } });
  const onNetwork = <Any extends Command>(command: Any): Promise<Reply> =>
    run({ ...command, keys: { network: command.keys.network } });

  async function reserve(command: Reserve): Promise<Reply> {
    const { keys, id, asker } = command;
    const first = await onAccount(command);
    const role = policy.rolesById[first.result];
    // Whoever is refused needs the longest wait, which may be the network's.
    if (!role) return merge(first, await onNetwork({ type: 'read', keys }));
    if (!role.ledgers.includes('network')) return first;
    const second = await onNetwork({ ...command, roles: 1 << role.id });
    if (second.result) return merge(first, second);

    const given = await onAccount({ type: 'settle', keys, id, asker, outcome: 'ignored', serviceMs: 0, trustUntil: 0 });
    const closed = obstacle(role, second.ledgers, asker, { policy, now: second.now })?.waitMs;
    const laterRoles = command.roles & -(2 << role.id);
    return closed && role.needs ? reserve({ ...command, roles: laterRoles }) : { ...merge(given, second), result: 0 };
  }

  async function settle(command: Settle): Promise<Reply> {
    const { keys, id } = command;
    const outcome = command.outcome === 'clientError' && !(await networkExcuses(command)) ? 'failure' : command.outcome;
    const first = await onAccount({ ...command, outcome });
    const second = await onNetwork({ ...command, outcome: first.result & SETTLED.counted ? 'failure' : outcome });
    if (!(first.result & SETTLED.credited)) return merge(first, second);
    const credit = { id, until: lateAfter(), changeMs: 0, failedAt: 0 };
    return merge(first, await onNetwork({ type: 'adjust', keys, ...credit }));
  }

  async function networkExcuses({ keys, id }: Settle): Promise<boolean> {
    const { ledgers, now } = await onNetwork({ type: 'read', keys });
    const { network } = ledgers;
    const role: Role | undefined = policy.rolesById[network?.holds.find((hold) => hold.id === id)?.role ?? 0];
    if (!network || !role) return true;
    return excusesFor('clientError', role).every((ladder) => hasExcuse(network, ladder, 0, now));
  }

  return async (command) => {
    if (command.keys.account === undefined || command.keys.network === undefined) return run(command);
    if (command.type === 'reserve') return reserve(command);
    if (command.type === 'settle') return settle(command);
    return merge(...(await Promise.all([onAccount(command), onNetwork(command)])));
  };
}

function merge(account: Reply, network: Reply): Reply {
  return {
    now: Math.max(account.now, network.now),
    ledgers: { ...account.ledgers, network: network.ledgers.network },
    result: account.result | network.result,
    forgivenMs: account.forgivenMs,
  };
}
