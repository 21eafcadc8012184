import { HOUR_MS, MINUTE_MS } from '../../text.ts';
import { bystanders, type Figure, type Target } from '../figure.ts';
import type { Scenario } from '../scenario.ts';
import { campaign } from '../traffic/attacker.ts';
import { regulars, residents } from '../traffic/population.ts';
import type { Log, World } from '../world.ts';

const USERS = 10_000;

export const spreadStuffing: Scenario = {
  id: 'spread-stuffing',
  title: '843 sources try 10,535 accounts in 23 h, beside 10,000 honest users',
  ...stuffers(843, 10_535, 23 * HOUR_MS),
  measure: (log, challenge) => [
    { label: 'guesses', value: log.guesses.length, target: challenge ? { atMost: 1500 } : undefined },
    firstAlert(log, { atMost: 120 }),
    ...bystanders(log.sessions, challenge ? { atMost: 0 } : undefined),
  ],
};

export const burstStuffing: Scenario = {
  id: 'burst-stuffing',
  title: '663 sources try 33,304 accounts in 10 min, beside 10,000 honest users',
  ...stuffers(663, 33_304, 10 * MINUTE_MS),
  measure: (log, challenge) => [
    { label: 'guesses', value: log.guesses.length, target: { atMost: challenge ? 300 : 20_000 } },
    firstAlert(log),
    ...bystanders(log.sessions),
  ],
};

/** The sources take turns, which spares each as long as can be. Their list starts with the service's real users. */
function stuffers(sources: number, requests: number, durationMs: number): Pick<Scenario, 'durationMs' | 'cast'> {
  const cast = (world: World): void => {
    const users = residents(world, 'user', USERS);
    regulars(world, users, durationMs);
    const addresses = Array.from({ length: sources }, () => world.newNetwork());
    const shot = (index: number) => ({
      identifier: users[index]?.name ?? `victim${index}`,
      address: addresses[index % sources] as string,
    });
    campaign(world, { requests, durationMs, shot });
  };
  return { durationMs, cast };
}

function firstAlert({ alerts: [first] }: Log, target?: Target): Figure {
  return { label: 'service alert after', value: first === undefined ? null : first / MINUTE_MS, unit: ' min', target };
}
