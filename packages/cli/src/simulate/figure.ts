import { formatNumber } from '../text.ts';
import type { Session } from './world.ts';

export type Target = { readonly atMost: number } | { readonly atLeast: number };

/** One measurement of a run. */
export interface Figure {
  readonly label: string;
  /** Null for something that never happened. */
  readonly value: number | null;
  readonly unit?: '%' | ' min';
  /** What the default policy is held to. */
  readonly target?: Target | undefined;
}

export function meetsTarget({ value, target }: Figure): boolean | undefined {
  if (!target) return undefined;
  return value !== null && ('atMost' in target ? value <= target.atMost : value >= target.atLeast);
}

export function formatValue({ value, unit }: Figure): string {
  return value === null ? 'never' : `${formatNumber(value)}${unit ?? ''}`;
}

export function formatTarget({ target, unit }: Figure): string {
  if (!target) return '';
  const [sign, limit] = 'atMost' in target ? ['≤ ', target.atMost] : ['≥ ', target.atLeast];
  const exact = limit === 0 || (sign === '≥ ' && limit === 100);
  return `${exact ? '' : sign}${formatNumber(limit)}${unit ?? ''}`;
}

export function percentOf(sessions: readonly Session[], holds: (session: Session) => boolean): number {
  return (100 * sessions.filter(holds).length) / sessions.length;
}

export function delayedSessions(sessions: readonly Session[], target?: Target): Figure {
  const value = percentOf(sessions, ({ delayed }) => delayed);
  return { label: 'sessions delayed or challenged', value, unit: '%', target };
}

/** How honest people fared. `target` is for those locked out. */
export function bystanders(sessions: readonly Session[], target?: Target): Figure[] {
  return [delayedSessions(sessions), { label: 'locked out', value: countLockedOut(sessions), target }];
}

export function countLockedOut(sessions: readonly Session[]): number {
  return sessions.filter(({ lockedOut }) => lockedOut).length;
}
