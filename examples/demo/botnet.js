import { DEMO_ACCOUNT, verify } from '../shared/users.js';

const BOTS = 200;
const SECONDS = 60;
const GUESSES_PER_SECOND = 20;

/**
 * A simulated botnet that guesses at the demo account. It opens no connection: each guess goes straight to the
 * throttle, with an address from a range that is reserved for documentation.
 */
export function createBotnet(throttle) {
  let timer;
  let timeline = [];

  async function guess(number, tally) {
    const { username } = DEMO_ACCOUNT;
    const attempt = await throttle.begin({ identifier: username, address: `198.51.100.${(number % BOTS) + 1}` });
    tally[attempt.allowed ? 'checked' : 'refused'] += 1;
    if (attempt.allowed) await ((await verify(username, `guess-${number}`)) ? attempt.succeed() : attempt.fail());
  }

  function stop() {
    clearInterval(timer);
    timer = undefined;
  }

  function start() {
    if (timer) return;
    timeline = [];
    let sent = 0;
    timer = setInterval(() => {
      if (sent % GUESSES_PER_SECOND === 0) timeline.push({ checked: 0, refused: 0 });
      guess(sent, timeline.at(-1));
      if (++sent === SECONDS * GUESSES_PER_SECOND) stop();
    }, 1000 / GUESSES_PER_SECOND);
  }

  function clear() {
    stop();
    timeline = [];
  }

  return {
    start,
    stop,
    clear,
    status: () => ({ running: timer !== undefined, bots: BOTS, seconds: SECONDS, timeline }),
  };
}
