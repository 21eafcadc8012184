import { DAY_MS } from '../../text.ts';
import type { Actor, World } from '../world.ts';
import { FLAWLESS, type Person, planTries, session } from './session.ts';

export interface Resident extends Person {
  /** The address that the person usually signs in from. */
  readonly home: string;
}

const SESSIONS_A_DAY = 2;
const KEEP_COOKIES = 0.8;
const ON_A_NEW_NETWORK = 0.3;

/** People who each have a network of their own, or who all share one. */
export function residents(world: World, group: string, count: number, shared?: string): Resident[] {
  return Array.from({ length: count }, (_, index) => ({
    name: `${group}${index}`,
    group,
    keepsCookies: world.peopleRandom.chance(KEEP_COOKIES),
    home: shared ?? world.newNetwork(),
  }));
}

/**
 * Makes people into the users of a service that has been running for a while, and keeps them coming until `untilMs`.
 * Each has signed in from home before, and ordinary days follow. After two, credit is banked and is being earned at
 * its steady rate, which an attacker profits from; a longer run-up gives him no more.
 */
export function regulars(world: World, people: readonly Resident[], untilMs: number, warmUpDays = 2): void {
  const fromMs = -warmUpDays * DAY_MS;
  arrivals(world, people, fromMs - DAY_MS, fromMs, (person) => session(world, person, person.home, FLAWLESS));
  for (let dayMs = fromMs; dayMs < untilMs; dayMs += DAY_MS) {
    for (let visit = 0; visit < SESSIONS_A_DAY; visit++) {
      arrivals(world, people, dayMs, dayMs + DAY_MS, (person) => ordinarySession(world, person), untilMs);
    }
  }
}

/** Each person signs in once from home, at any moment between the two times, with the usual mistakes. */
export function visitors(world: World, people: readonly Resident[], fromMs: number, toMs: number): void {
  arrivals(world, people, fromMs, toMs, (person) => session(world, person, person.home, planTries(world.peopleRandom)));
}

function ordinarySession(world: World, person: Resident): Actor {
  const address = world.peopleRandom.chance(ON_A_NEW_NETWORK) ? world.newNetwork() : person.home;
  return session(world, person, address, planTries(world.peopleRandom));
}

function arrivals(
  world: World,
  people: readonly Resident[],
  fromMs: number,
  toMs: number,
  visit: (person: Resident) => Actor,
  cutOffMs = toMs,
): void {
  // Sessions are made as they fall due, which keeps the world's queue short.
  async function* door(): Actor {
    const due = people.map((person) => ({ person, at: world.peopleRandom.between(fromMs, toMs) }));
    for (const { person, at } of due.filter(({ at }) => at < cutOffMs).sort((a, b) => a.at - b.at)) {
      yield at;
      world.start(at, visit(person));
    }
  }
  world.start(fromMs, door());
}
