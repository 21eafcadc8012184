import { type Ladder, rung, scoreMsAt } from '../policy/ladder.ts';
import type { Moment } from './charge.ts';
import type { Ledger } from './ledger.ts';

/** Flags the counters that have reached their alert, and says whether that begins a burst. */
export function raiseAlert(ledger: Ledger, { policy, now }: Moment): boolean {
  const before = underAlert(ledger);
  for (const counter of ledger.counters) {
    const ladder = policy.ladders[counter.ladder] as Ladder;
    counter.alerted ||= ladder.alertAt > 0 && rung(ladder, scoreMsAt(counter, now)) >= ladder.alertAt;
  }
  return !before && underAlert(ledger);
}

export function underAlert(ledger: Ledger | undefined): boolean {
  return ledger?.counters.some((counter) => counter.alerted) ?? false;
}
