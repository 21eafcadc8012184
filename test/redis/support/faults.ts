import type { Redis } from 'ioredis';
import { LOOPBACK } from '../../support/ports.ts';
import type { FaultyProxy } from '../../support/proxy.ts';
import type { RedisServer } from '../../support/redis-server.ts';

export interface Target {
  readonly server: RedisServer;
  /** Connected straight to the server. */
  readonly admin: Redis;
  /** Between one app and the server. */
  readonly proxy: FaultyProxy;
  readonly deadlineMs: number;
}

export interface Fault<Needs = Target> {
  readonly name: string;
  readonly losesData?: true;
  begin(target: Needs): unknown;
  end(target: Needs): unknown;
}

export const KILLED: Fault<Pick<Target, 'server'>> = {
  name: 'killed, and restarted empty',
  losesData: true,
  begin: ({ server }) => server.kill(),
  end: ({ server }) => server.restart(),
};

export const FROZEN: Fault<Pick<Target, 'server'>> = {
  name: 'frozen',
  begin: ({ server }) => server.freeze(),
  end: ({ server }) => server.thaw(),
};

export const OUTAGES: readonly Fault[] = [
  KILLED,
  FROZEN,
  {
    name: 'slower than the deadline',
    begin: ({ proxy, deadlineMs }) => proxy.delayReplies(deadlineMs * 1.5),
    end: ({ proxy }) => proxy.delayReplies(0),
  },
  {
    name: 'out of memory',
    begin: ({ admin }) => admin.config('SET', 'maxmemory', '1'),
    end: ({ admin }) => admin.config('SET', 'maxmemory', '0'),
  },
  {
    name: 'read-only',
    // A replica of itself never syncs, so it keeps its data.
    begin: ({ admin, server }) => admin.replicaof(LOOPBACK, server.port),
    end: ({ admin }) => admin.replicaof('NO', 'ONE'),
  },
];
