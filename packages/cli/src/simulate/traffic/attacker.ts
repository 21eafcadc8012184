import type { LoginRequest, Reply } from '../defence.ts';
import type { Actor, World } from '../world.ts';
import { rhythm } from './rhythm.ts';

/** One request of an attack. */
export interface Shot {
  readonly identifier: string;
  readonly address: string;
  /** The stolen password is the right one. */
  readonly correct?: boolean;
  /** The attacker signs in to an account of his own, which is no guess. */
  readonly own?: boolean;
}

export interface Campaign {
  readonly requests: number;
  readonly durationMs: number;
  readonly solvesChallenges?: boolean;
  shot(index: number): Shot;
}

/** No single source sends more than five requests a second. */
const ROUND_TRIP_MS = 200;

const SPELLINGS: readonly ((name: string) => string)[] = [
  (name) => name,
  (name) => name.toUpperCase(),
  (name) => ` ${name}\t`,
  (name) => name.replace(/[aeiou]/, '$&\u0301'),
  (name) => name.replace(/./, '$&\u200b'),
  (name) => name.replace(/[a-z]/, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)),
];

/** Sends every request on schedule, whatever the answers. One who rests sends as many, packed into bursts. */
export function campaign(world: World, { requests, durationMs, solvesChallenges, shot }: Campaign): void {
  const { timeOf } = rhythm(world, durationMs);
  async function* attacker(): Actor {
    for (let index = 0; index < requests; index++) {
      yield timeOf(index / requests);
      const { identifier, address, correct = false, own } = shot(index);
      const request = { identifier, address, correct, solved: solvesChallenges };
      await (own ? world.defence.login({ ...request, correct: true }) : guess(world, request));
    }
  }
  world.start(0, attacker());
}

/** Guesses from one address, and comes back in the very millisecond that each wait ends. */
export function takeEverySlot(world: World, identifier: string, durationMs: number): void {
  const { resumeAt } = rhythm(world, durationMs);
  const address = world.newNetwork();
  async function* attacker(): Actor {
    while (world.now < durationMs) {
      const reply = await guess(world, { identifier, address, correct: false });
      yield resumeAt(world.now + (reply.admitted ? ROUND_TRIP_MS : Math.max(1, reply.retryAfterMs)));
    }
  }
  world.start(0, attacker());
}

async function guess(world: World, request: LoginRequest): Promise<Reply> {
  const respell = world.tactics.respells ? world.attackRandom.pick(SPELLINGS) : undefined;
  const reply = await world.defence.login(respell ? { ...request, identifier: respell(request.identifier) } : request);
  world.log.attackRequests += 1;
  if (reply.admitted) world.log.guesses.push(world.now);
  return reply;
}
