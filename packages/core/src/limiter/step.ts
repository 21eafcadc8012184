import { ALGORITHMS, type Rule, type Usage } from './algorithms.ts';

/** `'take'` counts a request if it fits, `'peek'` only asks, and `'return'` undoes the take made at `takenAt`. */
export type Step =
  | { readonly type: 'take' | 'peek'; readonly key: string }
  | { readonly type: 'return'; readonly key: string; readonly takenAt: number };

export interface Stepped {
  readonly now: number;
  /** How many requests fitted before the step. */
  readonly room: number;
  /** After the step. It is the very usage that went in if there is nothing to store. */
  readonly usage: Usage;
}

/** Mirrored by `apply` in lua/steps.lua. */
export function applyStep(rule: Rule, step: Step, stored: Usage, now: number): Stepped {
  const { age, room, add, remove } = ALGORITHMS[rule.algorithm];
  // After a clock is set back, a wait must not grow by the difference.
  const ahead = stored.some(({ at }) => at > now);
  const current = ahead ? stored.map(({ at, amount }) => ({ at: Math.min(at, now), amount })) : stored;
  const aged = age(rule, current, now);
  const fits = room(rule, aged);
  if (step.type === 'return') return { now, room: fits, usage: remove(rule, aged, step.takenAt, now) };
  return { now, room: fits, usage: step.type === 'take' && fits > 0 ? add(rule, aged, now) : current };
}

/** How long a step that found no room has to wait. */
export function waitMsAfter(rule: Rule, { usage, now }: Stepped): number {
  const { age, room, roomAt } = ALGORITHMS[rule.algorithm];
  const aged = age(rule, usage, now);
  // A later step of the same batch may have returned a place.
  return room(rule, aged) > 0 ? 1 : roomAt(rule, aged) - now;
}

/** How long until nothing of this usage is left. */
export function lifeMsOf(rule: Rule, usage: Usage, now: number): number {
  const last = usage.at(-1);
  return last ? Math.max(0, ALGORITHMS[rule.algorithm].endOf(rule, last) - now) : 0;
}
