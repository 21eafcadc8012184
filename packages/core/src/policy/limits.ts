import { DAY_MS, MINUTE_MS } from './table.ts';

/** The fixed numbers of the policy. The scripts get them from here too. */
export const LIMITS: Readonly<Record<Limit, number>> = {
  /** An attempt with no report by then counts as a failure. */
  leaseMs: 15_000,
  /** How long after that a report is still heeded. */
  lateReportMs: 60 * MINUTE_MS,
  futureMs: 60 * MINUTE_MS,
  dayMs: DAY_MS,
  tokenMs: 180 * DAY_MS,
  knownNetworkMs: 30 * DAY_MS,
  knownNetworks: 8,
  failingTokens: 8,
  /** The most of each that one ledger holds. */
  counters: 128,
  shares: 128,
  holds: 512,
};

type Limit =
  | `${'lease' | 'lateReport' | 'future' | 'day' | 'token' | 'knownNetwork'}Ms`
  | 'knownNetworks'
  | 'failingTokens'
  | 'counters'
  | 'shares'
  | 'holds';
