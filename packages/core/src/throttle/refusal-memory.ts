import type { Verdict } from '../ledger/verdict.ts';
import type { Arrival } from './claim.ts';
import type { Refused } from './decision.ts';

interface Remembered {
  readonly refusal: Refused;
  readonly at: number;
}

interface NetworkMemory {
  readonly byRequest: Map<string, Remembered>;
  /** Set while the network itself is blocked. */
  blocked: Remembered | undefined;
  secondStartedAt: number;
  thisSecond: number;
  lastSecond: number;
}

const FRESH_MS = 1000;
const FLOOD_PER_SECOND = 100;
const MOST_REMEMBERED = 10_000;

/** Repeats refusals that are less than a second old, so that a flood costs Redis next to nothing. */
export class RefusalMemory {
  readonly #networks = new Map<string | undefined, NetworkMemory>();
  #remembered = 0;
  #clearedAt = 0;

  constructor(private readonly now: () => number) {}

  recall(arrival: Arrival): Refused | undefined {
    const memory = this.#networks.get(arrival.network?.pseudonym);
    if (!memory) return undefined;
    const now = this.now();
    const answersToNetwork = arrival.tokens.length === 0 && !arrival.network?.exempt;
    const flooding = refusalsPerSecond(memory, now) > FLOOD_PER_SECOND && answersToNetwork;
    const refusal = (flooding && repeat(memory.blocked, now)) || repeat(memory.byRequest.get(requestKey(arrival)), now);
    if (refusal) memory.thisSecond += 1;
    return refusal;
  }

  /** `network` is why the network itself is blocked, if it is. */
  remember(arrival: Arrival, refusal: Refused, network: Verdict | undefined): void {
    const at = this.now();
    if (this.#remembered >= MOST_REMEMBERED || at - this.#clearedAt > 60 * FRESH_MS) this.clear();
    const memory = this.#networks.get(refusal.network) ?? {
      byRequest: new Map(),
      blocked: undefined,
      secondStartedAt: at,
      thisSecond: 0,
      lastSecond: 0,
    };
    this.#networks.set(refusal.network, memory);
    this.#remembered += 1;
    memory.thisSecond += 1;
    memory.byRequest.set(requestKey(arrival), { refusal, at });
    memory.blocked = network?.ladder?.name && {
      at,
      refusal: {
        ...refusal,
        account: undefined,
        client: network.client,
        ladder: network.ladder.name,
        retryAfterMs: network.waitMs,
        challenge: network.challenge,
      },
    };
  }

  /** An attempt from this network has been settled, which may have changed its waits. */
  forget(network: string | undefined): void {
    const memory = this.#networks.get(network);
    if (!memory) return;
    memory.byRequest.clear();
    memory.blocked = undefined;
  }

  clear(): void {
    this.#networks.clear();
    this.#remembered = 0;
    this.#clearedAt = this.now();
  }
}

function refusalsPerSecond(memory: NetworkMemory, now: number): number {
  const elapsedMs = Math.abs(now - memory.secondStartedAt);
  if (elapsedMs >= 1000) {
    memory.lastSecond = (memory.thisSecond * 1000) / elapsedMs;
    memory.thisSecond = 0;
    memory.secondStartedAt = now;
  }
  return Math.max(memory.thisSecond, memory.lastSecond);
}

function repeat(remembered: Remembered | undefined, now: number): Refused | undefined {
  if (!remembered) return undefined;
  const { refusal, at } = remembered;
  const ageMs = now - at;
  if (ageMs < 0 || ageMs >= Math.min(FRESH_MS, refusal.retryAfterMs)) return undefined;
  return ageMs === 0 ? refusal : { ...refusal, retryAfterMs: refusal.retryAfterMs - ageMs };
}

function requestKey({ name: { identifier, scope = '' }, tokens, trust, network }: Arrival): string {
  return `${+trust}${network?.exempt ? 'x' : ''}${tokens.join()}:${scope.length}:${scope}${identifier}`;
}
