// For the sibling packages, which pin this package's exact version. Nothing here is public or stable.

export * from './http/index.ts';
export { parseAddress } from './identity/address.ts';
export * from './limiter/http/index.ts';
export * from './options/check.ts';
export { type Ladder, nextAllowedAt, raise, rung, type Score, scoreMsAt } from './policy/ladder.ts';
export { LIMITS } from './policy/limits.ts';
export { type Policy, type Role, resolvePolicy } from './policy/policy.ts';
export { LADDERS, type LadderName } from './policy/table.ts';
export { Family } from './report/family.ts';
export type { Announcement } from './store/announcement.ts';
export { internalsOf, type ThrottleInternals } from './throttle/internals.ts';
export { THROTTLE_OPTIONS } from './throttle/settings.ts';
export { within } from './within.ts';
