import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { onClock, virtualClock } from '../../../test/support/clock.ts';
import { startRedis } from '../../../test/support/redis-server.ts';
import type { Command, Outcome, Reply, Reserve } from '../src/ledger/command.ts';
import { tokenExpiry } from '../src/ledger/trust.ts';
import { offeredRoles } from '../src/ledger/verdict.ts';
import type { PolicyOptions } from '../src/policy/options.ts';
import { resolvePolicy } from '../src/policy/policy.ts';
import { Reporter } from '../src/report/reporter.ts';
import { MemoryStore } from '../src/store/memory/memory-store.ts';
import { RedisLink } from '../src/store/redis/link.ts';
import { commandRunner } from '../src/store/redis/redis-store.ts';
import { readStoreOptions } from '../src/store/settings.ts';

const server = await startRedis();
const redis = await server.client();
afterAll(() => server.stop());

const tight = { free: 1, waits: ['1s', '5s', '2m'], decay: '1m' };
const roomy = { free: 5000 };
const POLICIES: PolicyOptions[] = [
  {},
  {
    sourceFailures: { ...tight, free: 4 },
    sourceAccounts: tight,
    sourceKnown: tight,
    sourceChallenged: tight,
    service: tight,
  },
  { backoff: { free: 0, waits: ['1h'], decay: '10s' }, trust: false, service: false },
  { client: false, account: tight, sourceFailures: false, accountChallenged: tight },
];

const small = (most: number) => fc.integer({ min: 0, max: most });
const pause = fc.constantFrom(0, 0, 0, 0, 1, 999, 2000, 15_000, 61_000, 1_800_000, 3_700_000, 86_400_000);
const outcome = fc.constantFrom<Outcome>(
  'failure',
  'failure',
  'failure',
  'success',
  'ignored',
  'clientError',
  'serverError',
);
const kinds = ['attempt', 'reserve', 'settle', 'resend', 'adjust', 'reset', 'revoke'] as const;

function steps(
  size: { networks: number; accounts: number; length: number },
  pauses: fc.Arbitrary<number>,
  kind: fc.Arbitrary<string>,
) {
  const step = fc.record({
    kind,
    account: small(size.accounts),
    spelling: small(1),
    network: small(size.networks),
    token: fc.oneof(fc.constant(0), small(11)),
    passed: fc.constantFrom(false, false, true),
    pick: small(1000),
    outcome,
    pauseMs: pauses,
  });
  return fc.array(step, { minLength: size.length, maxLength: size.length });
}

type Step = ReturnType<typeof steps> extends fc.Arbitrary<(infer One)[]> ? One : never;

const plain = ({ now, result, forgivenMs, ledgers }: Reply) => ({
  now,
  result,
  forgivenMs,
  ledgers: Object.values(ledgers).map((one) => one && [one.counters, one.shares, one.holds, one.marks]),
});

async function bothStores(options: PolicyOptions) {
  await redis.flushall();
  const clock = virtualClock();
  const policy = resolvePolicy(options, true);
  const settings = readStoreOptions(
    { redis: onClock(redis, clock), secret: 's'.repeat(32), now: clock.now, storeTimeout: '20s' },
    'login',
  );
  const onRedis = commandRunner(new RedisLink(settings.redis as never, settings, new Reporter()), policy);
  const inMemory = new MemoryStore(policy, clock.now, 2 ** 30, () => {});
  return { clock, policy, onRedis, inMemory };
}

async function play(options: PolicyOptions, story: Step[]) {
  const { clock, policy, onRedis, inMemory } = await bothStores(options);
  const sent: Command[] = [];
  const open: { command: Reserve; trustUntil: number }[] = [];
  const tokensExpireAt = clock.now() + 3 * 86_400_000;

  async function both(command: Command) {
    sent.push(command);
    const { result, forgivenMs } = inMemory.run(command);
    const expected = { ...inMemory.run({ type: 'read', keys: command.keys }), result, forgivenMs };
    expect(plain(await onRedis(command))).toEqual(plain(expected));
    return expected;
  }

  for (const [at, step] of story.entries()) {
    clock.advance(step.pauseMs);
    const spelling = 2 ** 47 + step.account * 2 + step.spelling;
    const keys = {
      account: `a${step.account}`,
      trust: policy.trust ? `t${spelling}` : undefined,
      network: step.network ? `n${step.network}` : undefined,
    };
    if (step.kind === 'attempt' || step.kind === 'reserve') {
      const token = { token: step.token, tokenExpiresAt: step.token && tokensExpireAt + (step.pick % 2) * 2e10 };
      const asker = { account: 2 ** 48 - 1 - step.account, spelling, network: step.network, ...token };
      const roles = offeredRoles(policy, policy.trust, step.passed);
      const command: Reserve = { type: 'reserve', keys, id: 2 ** 46 + at, asker, roles };
      const { result, ledgers, now } = await both(command);
      if (result) open.push({ command, trustUntil: ledgers.trust ? tokenExpiry(ledgers.trust, now) : 0 });
      if (!result || step.kind === 'reserve') continue;
    }
    if (step.kind === 'attempt' || (step.kind === 'settle' && open.length > 0)) {
      const [{ command, trustUntil }] = open.splice(step.kind === 'attempt' ? -1 : step.pick % open.length, 1) as [
        (typeof open)[0],
      ];
      const keys =
        step.outcome === 'success' || command.asker.token ? command.keys : { ...command.keys, trust: undefined };
      await both({ ...command, keys, type: 'settle', outcome: step.outcome, serviceMs: step.pick * 100, trustUntil });
    } else if (step.kind === 'resend' && sent.length > 0)
      await both(sent.at(-1 - (step.pick % Math.min(3, sent.length))) as Command);
    else if (step.kind === 'adjust') {
      const change = { changeMs: (step.token - 3) * 25_000, failedAt: step.pick % 4 && clock.now() - step.pick };
      await both({
        type: 'adjust',
        keys: step.passed ? { network: 'n1' } : { service: 's' },
        id: 7,
        until: clock.now() + 500,
        ...change,
      });
    } else if (step.kind === 'reset' || step.kind === 'revoke') await both({ type: step.kind, keys, spelling });
  }
  for (const key of await redis.keys('*')) {
    expect(await redis.pttl(key)).toBeGreaterThan(0);
    // 128 counters and 128 shares, each of another client.
    expect(await redis.strlen(key)).toBeLessThanOrEqual(128 * (26 + 21));
  }
}

const anyKind = fc.oneof(
  { weight: 6, arbitrary: fc.constant('attempt') },
  { weight: 4, arbitrary: fc.constantFrom(...kinds) },
);
const quickly = fc.constantFrom(0, 0, 1, 40, 2500);

test.each(POLICIES)('the Lua and the memory store agree on every reply and record, with policy %#', async (policy) => {
  const size = { networks: 2, accounts: 2, length: 120 };
  const story = fc.oneof(steps(size, pause, anyKind), steps(size, quickly, anyKind));
  await fc.assert(
    fc.asyncProperty(story, (one) => play(policy, one)),
    { seed: 20, numRuns: 10, endOnFailure: true },
  );
});

test.each([
  { full: 'an account', size: { networks: 400, accounts: 0, length: 500 }, kind: 'attempt' },
  { full: 'a network', size: { networks: 1, accounts: 300, length: 500 }, kind: 'attempt' },
])('they also agree on what to drop when the record of $full is full', async ({ size, kind }) => {
  const policy = { backoff: roomy, accountChallenged: roomy, sourceFailures: roomy, sourceAccounts: roomy };
  const [story = []] = fc.sample(fc.noBias(steps(size, quickly, fc.constant(kind))), { seed: 21, numRuns: 1 });
  await play(policy, story);
});

test.each(POLICIES)(
  'a batch leaves what its commands leave one by one, shortcuts or not, with policy %#',
  async (options) => {
    const { clock, policy, onRedis, inMemory } = await bothStores(options);
    const person = fc.record({ account: small(60), network: small(60), outcome });
    for (const [round, people] of fc
      .sample(fc.noBias(fc.array(person, { minLength: 12 })), { seed: 22, numRuns: 12 })
      .entries()) {
      clock.advance(round % 3 ? 700 : 86_400_000);
      const reserves = people.map(({ account, network }, at): Reserve => {
        const asker = {
          account: account + 1,
          spelling: account + 100,
          network: network + 200,
          token: 0,
          tokenExpiresAt: 0,
        };
        const keys = { account: `a${account}`, network: `n${network}` };
        return { type: 'reserve', keys, id: round * 1000 + at + 1, asker, roles: offeredRoles(policy, false, false) };
      });
      const settles = reserves.map(
        (command, at): Command => ({
          ...command,
          type: 'settle',
          outcome: people[at]?.outcome as Outcome,
          serviceMs: at % 2,
          trustUntil: 0,
        }),
      );
      const reads = reserves.map(({ keys }): Command => ({ type: 'read', keys }));
      for (const batch of round % 2 ? [reserves, settles] : [[...reserves, ...settles]]) {
        const replies = await Promise.all(batch.map(onRedis));
        expect(replies.map(({ result }) => result)).toEqual(batch.map((command) => inMemory.run(command).result));
      }
      expect((await Promise.all(reads.map(onRedis))).map(plain)).toEqual(
        reads.map((read) => plain(inMemory.run(read))),
      );
    }
  },
);
