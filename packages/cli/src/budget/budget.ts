import type { Ladder, Policy } from '@login-throttle/core/internal';
import { DAY_MS, HOUR_MS } from '../text.ts';
import { mostFailures } from './most-failures.ts';

export const WINDOWS_MS: Readonly<Record<'hour' | 'day' | 'year', number>> = {
  hour: HOUR_MS,
  day: DAY_MS,
  year: 365 * DAY_MS,
};

/** The most wrong guesses in any window of each length. `Infinity`, or null in JSON, when nothing limits them. */
export type Bound = Readonly<Record<keyof typeof WINDOWS_MS, number>>;

export interface Budget {
  readonly attackers: readonly ({ readonly id: string; readonly label: string } & Bound)[];
  /** What sign-ins add to the figures: so many guesses for each account and day, of which `bank` can be saved up. */
  readonly credit: readonly { readonly ladder: string; readonly earned: number; readonly bank: number }[];
  readonly longestWaitMs: number;
  /** OWASP ASVS 4.0, 2.2.1, for attackers who hold none of the owner's trust. */
  readonly asvs: { readonly limit: number; readonly failuresPerHour: number; readonly met: boolean };
}

interface Attacker {
  readonly id: string;
  readonly label: string;
  /** His ways in. Each has ladders of its own, so what they admit adds up. */
  readonly roles: readonly ('stranger' | 'challenged' | 'known' | 'device')[];
  /** Whether he is stuck with one counter of this ladder, rather than having a new one for every guess. */
  heldBy(ladder: Ladder): boolean;
}

const ASVS_FAILURES_PER_HOUR = 100;

const STRANGER = ['stranger'] as const;
const SOLVER = ['stranger', 'challenged'] as const;
// `service` is shared in batches and overlooks attempts that are never reported, so no other row may lean on it.
const anything = (ladder: Ladder): boolean => ladder.ledger === 'service';
const oneOfEach = (ladder: Ladder): boolean => ladder.ledger !== 'service' && !ladder.distinct;
const newAccounts = (ladder: Ladder): boolean => ladder.ledger === 'network';
const anyAccount = (ladder: Ladder): boolean => ladder.ledger === 'network' && !ladder.distinct;
const anySource = (ladder: Ladder): boolean => ladder.ledger === 'account' && !ladder.perClient;
// A client that `sourceKnown` holds back goes on as a stranger, so only its own ladder is certain to stop it.
const trusted = (ladder: Ladder): boolean => ladder.perClient;

const ATTACKERS: readonly Attacker[] = [
  { id: 'source-account', label: 'one source, one account', roles: STRANGER, heldBy: oneOfEach },
  { id: 'source-stuffing', label: 'one source, a new account each time', roles: STRANGER, heldBy: newAccounts },
  { id: 'source', label: 'one source, any accounts', roles: STRANGER, heldBy: anyAccount },
  { id: 'botnet-account', label: 'a botnet, one account', roles: STRANGER, heldBy: anySource },
  { id: 'botnet', label: 'a botnet, any accounts, on one instance', roles: STRANGER, heldBy: anything },
  { id: 'solver-source', label: 'one source that solves challenges, any accounts', roles: SOLVER, heldBy: anyAccount },
  {
    id: 'solver-botnet-account',
    label: 'a botnet that solves challenges, one account',
    roles: SOLVER,
    heldBy: anySource,
  },
  { id: 'solver-botnet', label: 'a botnet that solves challenges, any accounts', roles: SOLVER, heldBy: anything },
  { id: 'device', label: 'each stolen device, its account', roles: ['device'], heldBy: trusted },
  { id: 'known-network', label: 'each network that the account knows', roles: ['known'], heldBy: trusted },
];

export function budgetOf(policy: Policy): Budget {
  const exists = (role: Attacker['roles'][number]): boolean =>
    role === 'stranger' || (role === 'challenged' ? policy.challenge : policy.trust);
  const possible = ATTACKERS.filter(({ roles }) => roles.every(exists));
  const attackers = possible.map((attacker) => ({
    id: attacker.id,
    label: attacker.label,
    hour: mostGuesses(policy, attacker, WINDOWS_MS.hour),
    day: mostGuesses(policy, attacker, WINDOWS_MS.day),
    year: mostGuesses(policy, attacker, WINDOWS_MS.year),
  }));
  const ladders = [...new Set(possible.flatMap(({ roles }) => roles.flatMap((role) => policy.roles[role].answersTo)))];
  const failuresPerHour = Math.max(
    ...attackers.filter(({ id }) => id.endsWith('botnet-account')).map(({ hour }) => hour),
  );
  return {
    attackers,
    credit: ladders
      .filter(({ creditMs }) => creditMs > 0)
      .map(({ name, creditMs, bankMs, decayMs }) => ({
        ladder: String(name),
        earned: creditMs / decayMs,
        bank: bankMs / decayMs,
      })),
    longestWaitMs: Math.max(0, ...ladders.flatMap(({ waitsMs }) => waitsMs)),
    asvs: { limit: ASVS_FAILURES_PER_HOUR, failuresPerHour, met: failuresPerHour <= ASVS_FAILURES_PER_HOUR },
  };
}

/** Every guess must get past each ladder of its way in, so the strictest of them bounds that way. */
function mostGuesses(policy: Policy, { roles, heldBy }: Attacker, windowMs: number): number {
  const strictest = (ladders: readonly Ladder[]): number =>
    Math.min(...ladders.filter(heldBy).map((ladder) => mostFailures(ladder, windowMs)));
  return roles.reduce((sum, role) => sum + strictest(policy.roles[role].answersTo), 0);
}
