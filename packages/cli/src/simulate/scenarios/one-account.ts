import { DAY_MS, HOUR_MS, MINUTE_MS } from '../../text.ts';
import { type Figure, percentOf } from '../figure.ts';
import type { Scenario } from '../scenario.ts';
import { campaign, takeEverySlot } from '../traffic/attacker.ts';
import { FLAWLESS, type Person, planTries, session } from '../traffic/session.ts';
import type { Actor, Log, World } from '../world.ts';

const OWNER = 'alice';
const VISIT_EVERY_MS = 5 * MINUTE_MS;

const NEW_DEVICE = 'new device and network';
const KNOWN_BROWSER = 'known browser, new network';
const KNOWN_NETWORK = 'known network, no cookie';

export const loneGuesser: Scenario = {
  id: 'lone-guesser',
  title: 'One source takes every slot on one account for 24 h',
  durationMs: DAY_MS,
  cast(world) {
    takeEverySlot(world, OWNER, DAY_MS);
    world.start(-DAY_MS, owner(world, [NEW_DEVICE]));
  },
  measure: (log, challenge) => [
    { label: 'guesses', value: log.guesses.length, target: { atMost: 65 } },
    getsIn(log, NEW_DEVICE, challenge ? 100 : 95),
  ],
};

export const botnet: Scenario = {
  id: 'botnet',
  title: 'A new source for every guess at one account, five a second for 24 h',
  durationMs: DAY_MS,
  cast(world) {
    const shot = () => ({ identifier: OWNER, address: world.newNetwork() });
    campaign(world, { requests: DAY_MS / 200, durationMs: DAY_MS, shot });
    world.start(-DAY_MS, owner(world, [KNOWN_BROWSER, KNOWN_NETWORK, NEW_DEVICE]));
  },
  measure: (log, challenge) => [
    {
      label: 'guesses in the first hour',
      value: log.guesses.filter((at) => at < HOUR_MS).length,
      target: { atMost: challenge ? 20 : 70 },
    },
    { label: 'guesses', value: log.guesses.length, target: { atMost: challenge ? 65 : 1450 } },
    getsIn(log, KNOWN_BROWSER, 100),
    getsIn(log, KNOWN_NETWORK, 100),
    // Without a challenge, nothing tells this owner from the botnet: the way in is an emailed link.
    getsIn(log, NEW_DEVICE, challenge ? 100 : undefined),
  ],
};

/** Signs in from home the day before, then tries each of the ways in by turns all through the attack. */
async function* owner(world: World, ways: readonly string[]): Actor {
  const home = world.newNetwork();
  const browser: Person = { name: OWNER, group: KNOWN_BROWSER, keepsCookies: true };
  yield* session(world, browser, home, FLAWLESS);
  for (let visit = 0; visit < DAY_MS / VISIT_EVERY_MS; visit++) {
    yield world.peopleRandom.between(visit, visit + 1) * VISIT_EVERY_MS;
    const group = ways[visit % ways.length] as string;
    const person = group === KNOWN_BROWSER ? browser : { name: OWNER, group, keepsCookies: false };
    const address = group === KNOWN_NETWORK ? home : world.newNetwork();
    world.start(world.now, session(world, person, address, planTries(world.peopleRandom, { mayForget: false })));
  }
}

function getsIn({ sessions }: Log, way: string, atLeast: number | undefined): Figure {
  const visits = sessions.filter(({ group }) => group === way);
  return {
    label: `owner gets in: ${way}`,
    value: percentOf(visits, ({ signedIn }) => signedIn),
    unit: '%',
    target: atLeast === undefined ? undefined : { atLeast },
  };
}
