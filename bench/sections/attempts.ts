import { alternate, compare, median, type Row, type Setting } from '../rounds.ts';
import { runWorker } from '../worker.ts';
import type { AttemptsJob, AttemptsResult } from '../workers/attempts.ts';

const measure = (job: AttemptsJob) => (): Promise<AttemptsResult> => runWorker('attempts', job);
const pick = (results: AttemptsResult[], figure: keyof AttemptsResult): number[] =>
  results.map((result) => result[figure]);

/** Ours on a plain client, and each peer with and without auto-pipelining, of which its faster is kept. */
async function race<Peer extends AttemptsJob['contender']>(
  rounds: number,
  job: Omit<AttemptsJob, 'contender'>,
  peers: Peer[],
) {
  const entries = peers.flatMap((contender) =>
    [false, true].map((autoPipelining) => [
      `${contender} ${autoPipelining}`,
      measure({ ...job, contender, autoPipelining }),
    ]),
  );
  const all = await alternate<string, AttemptsResult>(rounds, {
    ours: measure({ ...job, contender: 'ours' }),
    ...Object.fromEntries(entries),
  });
  const speed = (results: AttemptsResult[]): number => median(pick(results, 'perSecond'));
  const best = (peer: Peer): AttemptsResult[] => {
    const [plain = [], pipelined = []] = [all[`${peer} false`], all[`${peer} true`]];
    return speed(plain) > speed(pipelined) ? plain : pipelined;
  };
  return (work: string, figure: keyof AttemptsResult, peer: Peer, against: string): Row =>
    compare(work, pick(all.ours ?? [], figure), against, pick(best(peer), figure));
}

export async function failures({ rounds, redisPort }: Setting): Promise<Row[]> {
  const job = { traffic: 'failures', redisPort, warmUp: 15_000, count: 35_000 } as const;
  const row = await race(rounds, job, ['recipe', 'threeLimiters', 'singleCounter']);
  const work = 'failed attempts a second, Redis';
  return [
    row(work, 'perSecond', 'recipe', 'login recipe'),
    row(work, 'perSecond', 'threeLimiters', 'three limiters'),
    row(work, 'perSecond', 'singleCounter', 'single counter'),
    row('Redis CPU per failed attempt, µs', 'redisMicros', 'recipe', 'login recipe'),
    row('Redis bytes per new account and network', 'bytes', 'recipe', 'login recipe'),
  ];
}

export async function repeats({ rounds, redisPort }: Setting): Promise<Row[]> {
  const row = await race(rounds, { traffic: 'repeats', redisPort, warmUp: 12_000, count: 28_000 }, ['recipe']);
  return [
    row('repeated failures a second, Redis', 'perSecond', 'recipe', 'login recipe'),
    row('Redis CPU per repeated failure, µs', 'redisMicros', 'recipe', 'login recipe'),
  ];
}

export async function successes({ rounds, redisPort }: Setting): Promise<Row[]> {
  const row = await race(rounds, { traffic: 'successes', redisPort, warmUp: 15_000, count: 35_000 }, [
    'recipe',
    'threeLimiters',
  ]);
  const work = 'successful attempts a second, Redis';
  return [row(work, 'perSecond', 'recipe', 'login recipe'), row(work, 'perSecond', 'threeLimiters', 'three limiters')];
}

export async function flood({ rounds, redisPort }: Setting): Promise<Row[]> {
  const row = await race(rounds, { traffic: 'flood', redisPort, warmUp: 200_000, count: 2_000_000 }, ['singleCounter']);
  const [work, calls] = row('Redis calls per 100 refusals', 'callsPer100', 'singleCounter', '');
  return [
    row('refusals a second, one source', 'perSecond', 'singleCounter', '`inMemoryBlockOnConsumed`'),
    [work, calls, '', '', ''],
  ];
}

export async function memory({ rounds }: Setting): Promise<Row[]> {
  const job = { traffic: 'failures', warmUp: 30_000, count: 100_000 } as const;
  const { ours, recipe } = await alternate(rounds, {
    ours: measure({ ...job, contender: 'ours' }),
    recipe: measure({ ...job, contender: 'recipe' }),
  });
  return [
    compare('failed attempts a second, memory', pick(ours, 'perSecond'), 'login recipe', pick(recipe, 'perSecond')),
  ];
}

export async function scale({ rounds, redisPort }: Setting): Promise<Row[]> {
  const rows = [];
  for (const [store, port] of [
    ['Redis', redisPort],
    ['memory', undefined],
  ] as const) {
    // Each attempt makes two keys. Over a whole doubling, both sizes pay for one rehash and one sweep, and no more.
    const withKeys = (keys: number) =>
      measure({ contender: 'ours', traffic: 'failures', redisPort: port, warmUp: keys / 4, count: keys / 4 });
    const { many, few } = await alternate(rounds, { many: withKeys(1_000_000), few: withKeys(100_000) });
    const micros = (results: AttemptsResult[]): number[] => pick(results, 'perSecond').map((rate) => 1e6 / rate);
    rows.push(
      compare(`µs per attempt at 1,000,000 keys, ${store}`, micros(many), 'at 100,000', micros(few)),
      compare(`bytes per attempt at 1,000,000 keys, ${store}`, pick(many, 'bytes'), 'at 100,000', pick(few, 'bytes')),
    );
  }
  return rows;
}
