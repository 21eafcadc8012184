import { DEMO_ACCOUNT } from './users.js';

const { PORT, REDIS_URL, LOGIN_THROTTLE_SECRET } = process.env;

// Fixed rather than random, so that two instances and the command line share counters.
const DEMO_SECRET = 'a-public-demo-secret-that-protects-nothing';

export const host = '127.0.0.1';
export const port = Number(PORT || 3000);
export const redisUrl = REDIS_URL || undefined;
export const secret = LOGIN_THROTTLE_SECRET || (redisUrl && DEMO_SECRET);

if (!Number.isInteger(port) || port < 0 || port > 65_535) throw new Error('PORT takes a number from 0 to 65535.');

export function printWhatToTry(framework, address) {
  const url = `http://${host}:${address.port}`;
  const { username, password } = DEMO_ACCOUNT;
  const login = (guess) =>
    `curl -i ${url}/login -H 'content-type: application/json' -d '${JSON.stringify({ username, password: guess })}'`;

  if (secret === DEMO_SECRET) console.log(`LOGIN_THROTTLE_SECRET is not set, so the secret is "${DEMO_SECRET}".`);
  console.log(`
The ${framework} example is listening on ${url}, with its counters ${redisUrl ? 'on Redis' : 'in memory'}.
Open that address for the demo page, or try these.

Sign in:
  ${login(password)}
Guess five times in a row. The fifth gets 429 and Retry-After:
  ${login('wrong')}
Ask for four reports at once. Two may run at a time:
  curl -Z --parallel-immediate '${url}/report?[1-4]'
Read the metrics:
  curl ${url}/metrics
`);
}
