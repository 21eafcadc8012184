import { DAY_MS, SECOND_MS } from '../../text.ts';
import { countLockedOut, type Figure, type Target } from '../figure.ts';
import type { Scenario } from '../scenario.ts';
import { campaign } from '../traffic/attacker.ts';
import { regulars, residents, visitors } from '../traffic/population.ts';
import type { Session, World } from '../world.ts';

const ADDRESS = '198.51.100.1';
const USERS = 1000;
const NEWCOMERS = 100;
const NOBODY: Target = { atMost: 0 };

export const sharedWithStuffer: Scenario = {
  id: 'shared-stuffer',
  title: '1,000 users share an address with a stuffer of other names, one every 5 s for 24 h',
  durationMs: DAY_MS,
  cast(world) {
    neighbours(world, 5 * SECOND_MS, (index) => `victim${index}`);
    visitors(world, residents(world, 'newcomer', NEWCOMERS, ADDRESS), 0, DAY_MS);
  },
  measure: ({ guesses, sessions }, challenge) => [
    { label: 'guesses', value: guesses.length },
    ...lockedOut(
      'returning users',
      sessions.filter(({ group }) => group === 'user'),
    ),
    others(
      `newcomers locked out, of ${NEWCOMERS}`,
      sessions.filter(({ group }) => group === 'newcomer'),
      challenge,
    ),
  ],
};

export const sharedWithGuesser: Scenario = {
  id: 'shared-guesser',
  title: '1,000 users share an address with one who guesses at their accounts once a second for 24 h',
  durationMs: DAY_MS,
  cast: (world) => neighbours(world, SECOND_MS, (index) => `user${index % USERS}`),
  measure: ({ guesses, sessions }, challenge) => [
    { label: 'guesses', value: guesses.length, target: { atMost: 2300 } },
    ...lockedOut(
      'users with a cookie',
      sessions.filter(({ hadToken }) => hadToken),
    ),
    others(
      'users without a cookie locked out',
      sessions.filter(({ hadToken }) => !hadToken),
      challenge,
    ),
  ],
};

function neighbours(world: World, everyMs: number, victim: (index: number) => string): void {
  regulars(world, residents(world, 'user', USERS, ADDRESS), DAY_MS);
  const shot = (index: number) => ({ identifier: victim(index), address: ADDRESS });
  campaign(world, { requests: DAY_MS / everyMs, durationMs: DAY_MS, shot });
}

/**
 * Trust belongs to an account, so a mistyped name makes anyone a stranger on a blocked network. Correcting the name
 * would get them in at once, but these people obey Retry-After. The second figure shows whether that is the only cause.
 */
function lockedOut(who: string, sessions: readonly Session[]): Figure[] {
  const underOwnName = sessions.filter((session) => session.lockedOut === 'own name');
  return [
    { label: `${who} locked out`, value: countLockedOut(sessions), target: NOBODY },
    { label: '… other than by a mistyped name', value: underOwnName.length, target: NOBODY },
  ];
}

function others(label: string, sessions: readonly Session[], challenge: boolean): Figure {
  return { label, value: countLockedOut(sessions), target: challenge ? NOBODY : undefined };
}
