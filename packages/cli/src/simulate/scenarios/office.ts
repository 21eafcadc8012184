import { HOUR_MS, MINUTE_MS } from '../../text.ts';
import { bystanders, type Target } from '../figure.ts';
import type { Scenario } from '../scenario.ts';
import { residents, visitors } from '../traffic/population.ts';
import type { Actor, World } from '../world.ts';

const ADDRESS = '192.0.2.1';
const RUSH_MS = 30 * MINUTE_MS;
const NIGHT_MS = 8 * HOUR_MS;
const RETRY_EVERY_MS = 5 * MINUTE_MS;

interface Office {
  readonly staleDevices?: number;
  /** The app called `passwordChanged`, so the stale devices' network is no longer known to their accounts. */
  readonly trustEnded?: boolean;
  readonly target?: Target;
}

export const officeRush: Scenario = {
  id: 'office',
  title: '2,000 people behind one address sign in within 30 min, none known yet',
  ...office({ target: { atMost: 0 } }),
};

export const officeStale: Scenario = {
  id: 'office-stale',
  title: 'The office, with ten devices retrying an old password every 5 min since the night',
  ...office({ staleDevices: 10, target: { atMost: 0 } }),
};

export const officeStaleStrangers: Scenario = {
  id: 'office-stale-strangers',
  title: 'The office and its ten stale devices, which passwordChanged has made strangers',
  ...office({ staleDevices: 10, trustEnded: true }),
};

function office({ staleDevices = 0, trustEnded = false, target }: Office): Omit<Scenario, 'id' | 'title'> {
  return {
    durationMs: RUSH_MS,
    cast(world) {
      for (let index = 0; index < staleDevices; index++) {
        world.start(-2 * NIGHT_MS, staleDevice(world, `mailbox${index}`, trustEnded));
      }
      visitors(world, residents(world, 'worker', 2000, ADDRESS), 0, RUSH_MS);
    },
    measure: ({ sessions }) => bystanders(sessions, target),
  };
}

/** A mail client, say: it keeps no cookie, solves no challenge and ignores Retry-After. */
async function* staleDevice(world: World, identifier: string, trustEnded: boolean): Actor {
  await world.defence.login({ identifier, address: ADDRESS, correct: true });
  yield world.peopleRandom.between(0, RETRY_EVERY_MS) - NIGHT_MS;
  if (trustEnded) await world.defence.passwordChanged?.(identifier);
  while (world.now < RUSH_MS) {
    await world.defence.login({ identifier, address: ADDRESS, correct: false });
    yield world.now + RETRY_EVERY_MS;
  }
}
