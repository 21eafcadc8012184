// Throttles an account, sends a memory store simulated traffic, and prints what became of both. Needs --expose-gc.
import { ALICE, GUESSER, Instance, person } from '../support/instance.ts';

const [traffic, count, memoryLimit] = process.argv.slice(2);
let now = Date.UTC(2030, 0, 1);
const app = new Instance({ policy: {}, now: () => now, memoryLimit: memoryLimit ? Number(memoryLimit) : undefined });

const TRAFFIC: Record<string, (n: number) => Promise<unknown>> = {
  junk: (n) => app.guess(person(n), 1),
  'sign-ins': (n) => app.signIn(person(n)),
  botnet: (n) => app.guess({ ...person(n), identifier: `user${n >> 2}` }, 1),
};

function heapBytes(): number {
  (gc as NodeJS.GCFunction)();
  return process.memoryUsage().heapUsed;
}

await app.signIn(ALICE);
await app.guess(GUESSER);
const emptyBytes = heapBytes();
let peakBytes = 0;
const measureEvery = Number(count) / 20;
for (let n = 1; n <= Number(count); n++) {
  await TRAFFIC[traffic as string]?.(n);
  if (n % measureEvery === 0) peakBytes = Math.max(peakBytes, heapBytes());
}

const guesses = [await app.guess({ ...GUESSER, address: '203.0.113.2' })];
// When the wait has ended, the score that sets the next one must still be there.
now += 2000;
guesses.push(await app.guess({ ...GUESSER, address: '203.0.113.3' }));
const { client } = await app.throttle.inspect(ALICE);
console.log(JSON.stringify({ emptyBytes, peakBytes, guesses, owner: client, warnings: app.log.warnings }));
