import type { LadderKey } from './table.ts';

/** Who was asking: a token holder, a known network, a stranger, or someone who had just passed a challenge. */
export type ClientKind = 'device' | 'known' | 'stranger' | 'challenged';

export type RoleKey = ClientKind | 'deviceChallenged';

export interface RoleRow {
  /** Stored in records, so never reused. From 1 to 15. */
  readonly id: number;
  readonly client: ClientKind;
  /** The trust that the role rests on. */
  readonly needs?: 'token' | 'network';
  readonly answersTo: readonly LadderKey[];
  readonly alsoCharges?: readonly LadderKey[];
  readonly excuses: readonly LadderKey[];
}

const excuses = ['accountExcused', 'sourceExcused'] as const;
const challenged = { client: 'challenged', answersTo: ['accountChallenged', 'sourceChallenged'], excuses } as const;

/** A `distinct` ladder comes last: whether an account can be forgotten depends on the ladders before it. */
export const ROLES: Readonly<Record<RoleKey, RoleRow>> = {
  device: { id: 1, client: 'device', needs: 'token', answersTo: ['device'], excuses: ['deviceExcused'] },
  known: {
    id: 2,
    client: 'known',
    needs: 'network',
    answersTo: ['client', 'sourceKnown'],
    excuses: ['knownExcused', 'sourceExcused'],
  },
  stranger: {
    id: 3,
    client: 'stranger',
    answersTo: ['client', 'account', 'service', 'sourceFailures', 'sourceAccounts'],
    excuses,
  },
  challenged: { id: 4, alsoCharges: ['client'], ...challenged },
  deviceChallenged: { id: 5, needs: 'token', alsoCharges: ['device'], ...challenged },
};
