import type { DefenceFactory } from './defence.ts';
import type { Figure } from './figure.ts';
import { type Log, type Tactics, World } from './world.ts';

export interface Scenario {
  readonly id: string;
  readonly title: string;
  readonly durationMs: number;
  /** Puts the people and the attackers into the world. */
  cast(world: World): void;
  /** `challenge` picks the targets, which are stricter when the app can offer one. */
  measure(log: Log, challenge: boolean): Figure[];
}

export interface Conditions {
  readonly defence: DefenceFactory;
  readonly challenge: boolean;
  readonly seed: number;
  readonly tactics: Tactics;
}

export interface Outcome {
  readonly scenario: Scenario;
  readonly log: Log;
  readonly figures: readonly Figure[];
}

export async function play(scenario: Scenario, { defence, challenge, seed, tactics }: Conditions): Promise<Outcome> {
  const world = new World(defence, seed, tactics);
  scenario.cast(world);
  const log = await world.run();
  return { scenario, log, figures: scenario.measure(log, challenge) };
}
