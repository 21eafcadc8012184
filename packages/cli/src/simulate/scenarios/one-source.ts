import { DAY_MS, HOUR_MS, SECOND_MS } from '../../text.ts';
import type { Scenario } from '../scenario.ts';
import { type Campaign, campaign, type Shot } from '../traffic/attacker.ts';
import type { World } from '../world.ts';

interface OneSource extends Omit<Campaign, 'shot'> {
  readonly id: string;
  readonly title: string;
  readonly mostGuesses: number;
  readonly mostWithChallenge?: number;
  /** How a request differs from a wrong password for a new account. */
  vary?(index: number, world: World): Partial<Shot>;
}

function oneSource({ id, title, mostGuesses, mostWithChallenge = mostGuesses, vary, ...plan }: OneSource): Scenario {
  return {
    id,
    title,
    durationMs: plan.durationMs,
    cast(world) {
      const address = world.newNetwork();
      campaign(world, {
        ...plan,
        shot: (index) => ({ identifier: `victim${index}`, address, ...vary?.(index, world) }),
      });
    },
    measure: ({ guesses }, challenge) => [
      { label: 'guesses', value: guesses.length, target: { atMost: challenge ? mostWithChallenge : mostGuesses } },
    ],
  };
}

const everyFiveSeconds = { requests: DAY_MS / (5 * SECOND_MS), durationMs: DAY_MS };

export const stuffing: Scenario = oneSource({
  id: 'stuffing',
  title: 'One source tries 17,827 accounts in 4 h',
  requests: 17_827,
  durationMs: 4 * HOUR_MS,
  mostGuesses: 45,
});

export const ownLogins: Scenario = oneSource({
  id: 'own-logins',
  title: 'One source tries a new account every 5 s for 24 h, signing in to its own every fifth request',
  ...everyFiveSeconds,
  mostGuesses: 85,
  vary: (index) => (index % 5 === 4 ? { identifier: 'mallory', own: true } : {}),
});

export const fewAccounts: Scenario = oneSource({
  id: 'few-accounts',
  title: 'One source tries 15 accounts in turn, every 5 s for 24 h',
  ...everyFiveSeconds,
  mostGuesses: 100,
  vary: (index) => ({ identifier: `victim${index % 15}` }),
});

export const solver: Scenario = oneSource({
  id: 'solver',
  title: 'One source tries a new account every 5 s for 24 h, solving every challenge',
  ...everyFiveSeconds,
  solvesChallenges: true,
  mostGuesses: 85,
  mostWithChallenge: 1700,
});

export const slowStuffing: Scenario = oneSource({
  id: 'slow-stuffing',
  title: 'One source tries 13,289 accounts in 15 days, with 4% of its passwords valid',
  requests: 13_289,
  durationMs: 15 * DAY_MS,
  mostGuesses: 850,
  vary: (_, world) => ({ correct: world.attackRandom.chance(0.04) }),
});
