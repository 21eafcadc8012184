// Starts every timer that a throttle has, and then neither closes it nor exits. Takes a Redis URL.
import { Redis } from 'ioredis';
import { ALICE, GUESSER, Instance, times } from '../support/instance.ts';

const redis = new Redis(process.argv[2] as string);
const apps = [new Instance({}), new Instance({ redis })];
for (const app of apps) {
  await Promise.all(times(10, () => app.guess(GUESSER, 1)));
  await app.admit({ ...ALICE, identifier: 'never reported' });
}

await redis.config('SET', 'maxmemory', '1');
for (const app of apps) await app.signIn({ identifier: 'bob' });
await redis.quit();
await new Promise((resolve) => redis.once('end', resolve));
console.log(JSON.stringify({ switches: apps[1]?.switches, alive: process.getActiveResourcesInfo() }));
