import { resolvePolicy } from '@login-throttle/core/internal';
import { MemoryStore, type Options } from 'express-rate-limit';
import { type DefenceFactory, throttleDefence } from '../../packages/cli/src/simulate/defence.ts';
import { formatValue } from '../../packages/cli/src/simulate/figure.ts';
import { play } from '../../packages/cli/src/simulate/scenario.ts';
import { SCENARIOS } from '../../packages/cli/src/simulate/scenarios/all.ts';
import { CONTENDERS, type Contender } from '../contenders.ts';
import { finish } from '../worker.ts';

/** Two express-rate-limit counters with successes refunded: 100 per address and 10 per name, in 15 minutes. */
function windows(): Contender {
  const counters = [100, 10].map((limit) => ({ limit, store: new MemoryStore() }));
  for (const { store } of counters) store.init({ windowMs: 15 * 60_000 } as Options);
  return async ({ identifier, address, correct }) => {
    const keys = [address, identifier];
    for (const [at, { limit, store }] of counters.entries()) {
      const { totalHits, resetTime } = await store.increment(keys[at] as string);
      if (totalHits > limit) return Number(resetTime) - Date.now();
    }
    if (correct) await Promise.all(counters.map(({ store }, at) => store.decrement(keys[at] as string)));
    return 0;
  };
}

/** The peers take no clock, so they get the virtual one through `Date`, which this process uses for nothing else. */
function onVirtualClock(create: () => Contender): DefenceFactory {
  return ({ now }) => {
    globalThis.Date = class extends RealDate {
      static override now = now;
      constructor(time = now()) {
        super(time);
      }
    } as DateConstructor;
    const contender = create();
    return {
      async login(request) {
        const retryAfterMs = await contender(request);
        // The peers ignore cookies, but the scenarios tell who has one by this.
        const deviceToken = request.correct ? 'ignored' : undefined;
        return retryAfterMs > 0 ? { admitted: false, retryAfterMs } : { admitted: true, deviceToken };
      },
    };
  };
}

const RealDate = Date;
const DEFENCES = [
  { name: 'login-throttle', challenge: false, defence: throttleDefence(resolvePolicy()) },
  { name: 'with a challenge', challenge: true, defence: throttleDefence(resolvePolicy({}, true)) },
  { name: 'login recipe', challenge: false, defence: onVirtualClock(() => CONTENDERS.recipe()) },
  { name: 'two windows', challenge: false, defence: onVirtualClock(windows) },
];

const table = [['simulated traffic', 'figure', ...DEFENCES.map(({ name }) => name)]];
for (const scenario of SCENARIOS) {
  const rows = new Map<string, string[]>();
  for (const [column, conditions] of DEFENCES.entries()) {
    const { figures } = await play(scenario, { ...conditions, seed: 1, tactics: { rests: false, respells: false } });
    for (const figure of figures) {
      const cells = rows.get(figure.label) ?? DEFENCES.map(() => '');
      rows.set(figure.label, cells.with(column, formatValue(figure)));
    }
  }
  table.push(...[...rows].map(([label, cells], at) => [at === 0 ? scenario.title : '', label, ...cells]));
}
finish(table);
