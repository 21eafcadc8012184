import { MINUTE_MS, SECOND_MS } from '../../text.ts';
import type { Random } from '../random.ts';
import type { Actor, Session, World } from '../world.ts';

export interface Person {
  readonly name: string;
  readonly group: string;
  readonly keepsCookies: boolean;
  deviceToken?: string | undefined;
}

/** One submission of the form, and the time that the person then takes before the next. */
interface Try {
  readonly typed: 'right' | 'wrong password' | 'wrong name';
  readonly pauseMs: number;
}

/** Whoever would wait longer than this in one session leaves. */
const PATIENCE_MS = 2 * MINUTE_MS;
const MOST_TRIES_BEFORE_GIVING_UP = 10;

export const FLAWLESS: readonly Try[] = [{ typed: 'right', pauseMs: 0 }];

/** What a person will type: 90% are right first time, 6% mistype the password, 2% the name, and 2% have forgotten. */
export function planTries(random: Random, { mayForget = true }: { mayForget?: boolean } = {}): readonly Try[] {
  const next = (typed: Try['typed']): Try => ({ typed, pauseMs: random.between(5, 20) * SECOND_MS });
  const wrongPasswords = (again: number, most: number): Try[] => {
    const tries = [next('wrong password')];
    while (tries.length < most && random.chance(again)) tries.push(next('wrong password'));
    return tries;
  };
  const percentile = random.between(0, mayForget ? 100 : 98);
  if (percentile < 90) return [next('right')];
  if (percentile < 96) return [...wrongPasswords(0.3, Infinity), next('right')];
  if (percentile < 98) return [next('wrong name'), next('right')];
  return wrongPasswords(0.6, MOST_TRIES_BEFORE_GIVING_UP);
}

/** Plays the tries as a person would: obeying Retry-After, and solving a challenge when offered one. */
export async function* session(world: World, person: Person, address: string, tries: readonly Try[]): Actor {
  const { now: at, defence } = world;
  const { group, deviceToken } = person;
  const knowsPassword = tries.at(-1)?.typed === 'right';
  let delayed = false;
  let waitedMs = 0;
  const end = (signedIn: boolean, lockedOut?: Session['lockedOut']): void => {
    if (at >= 0) world.log.sessions.push({ at, group, hadToken: Boolean(deviceToken), delayed, signedIn, lockedOut });
  };

  for (const { typed, pauseMs } of tries) {
    const identifier = typed === 'wrong name' ? `${person.name}-typo${at}` : person.name;
    const request = { identifier, address, deviceToken, correct: typed === 'right' };
    let reply = await defence.login(request);
    for (let solved = false; !reply.admitted; reply = await defence.login({ ...request, solved })) {
      delayed = true;
      // A challenge that did not help is not solved twice in a row.
      solved = Boolean(reply.challenge) && !solved;
      const waitMs = solved ? 0 : Math.max(1, Math.ceil(reply.retryAfterMs / SECOND_MS)) * SECOND_MS;
      waitedMs += waitMs;
      if (waitedMs > PATIENCE_MS) {
        return end(false, knowsPassword ? (typed === 'wrong name' ? 'mistyped name' : 'own name') : undefined);
      }
      yield world.now + (solved ? pauseMs : waitMs);
    }
    if (typed !== 'right') yield world.now + pauseMs;
    else if (person.keepsCookies) person.deviceToken = reply.deviceToken ?? deviceToken;
  }
  end(knowsPassword);
}
