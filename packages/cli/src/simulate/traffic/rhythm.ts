import type { World } from '../world.ts';

/** When an attacker is at work. */
export interface Rhythm {
  /** The time by which this fraction of the work is done. */
  timeOf(fraction: number): number;
  /** The first moment of work from this time on. */
  resumeAt(at: number): number;
}

/** Steady, or 3 to 12 bursts that fill 10 to 60% of the time. The first opens the attack and the last closes it. */
export function rhythm({ tactics, attackRandom }: World, durationMs: number): Rhythm {
  if (!tactics.rests) return { timeOf: (fraction) => fraction * durationMs, resumeAt: (at) => at };
  const bursts = Math.floor(attackRandom.between(3, 13));
  const burstMs = (attackRandom.between(0.1, 0.6) * durationMs) / bursts;
  const periodMs = (durationMs - burstMs) / (bursts - 1);
  return {
    timeOf: (fraction) => Math.floor(fraction * bursts) * periodMs + ((fraction * bursts) % 1) * burstMs,
    resumeAt: (at) => (at % periodMs < burstMs ? at : Math.ceil(at / periodMs) * periodMs),
  };
}
