import { isIP } from 'node:net';
import type { LoginThrottle } from '@login-throttle/core';
import { UsageError } from '../command.ts';

export type Subject = Parameters<LoginThrottle['inspect']>[0];

type SubjectFlags = Partial<Record<'account' | 'account-id' | 'address' | 'scope', string>>;

export function readSubject({ account, 'account-id': id, address, scope }: SubjectFlags): Subject {
  const identifier = account ?? id;
  if (account !== undefined && id !== undefined) throw new UsageError('Give --account or --account-id, not both.');
  if (identifier === undefined && address === undefined) throw new UsageError('Give --account, --address or both.');
  if (identifier === undefined && scope !== undefined) throw new UsageError('--scope needs an account.');
  if (address !== undefined && !isIP(address)) throw new UsageError('--address takes one IPv4 or IPv6 address.');
  return { identifier, scope, address };
}
