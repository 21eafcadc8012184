import request from 'supertest';
import { describe, expect, test, vi } from 'vitest';
import { EXPRESS, FOUR_GUESSES_THEN_A_WAIT, from, PASSWORD, prepare, serve, statuses } from './recipe.ts';

const email = 'alice@example.com';

describe.each(EXPRESS)('forgot-password on $version', (framework) => {
  async function start() {
    const queueResetMail = vi.fn();
    const resetPassword = async (token: string) => (token === 'from-the-mail' ? email : undefined);
    prepare(framework, { queueResetMail, resetPassword });
    const { app } = await import('./apps/forgot-password.ts');
    const url = await serve(app.set('trust proxy', 'loopback'));
    return { queueResetMail, browser: (client: number) => request.agent(url).set(from(client)) };
  }

  test('a mailbox cannot be flooded from many networks, and signing in is not affected', async () => {
    const { browser, queueResetMail } = await start();
    const asked = await statuses(6, (client) => browser(client).post('/forgot').send({ email }));
    expect(asked).toEqual([202, 202, 202, 202, 429, 429]);
    expect(queueResetMail).toHaveBeenCalledTimes(4);
    await browser(0).post('/login').send({ email, password: PASSWORD }).expect(200);
  });

  test('the link lets the owner in on a new device during an attack, and ends the trust in older ones', async () => {
    const { browser } = await start();
    const [stolen, owner] = [browser(100), browser(101)];
    await stolen.post('/login').send({ email, password: PASSWORD }).expect(200);
    // Another spelling, so that the change of password does not take these failures back.
    const guess = (client: number) => browser(client).post('/login').send({ email: email.toUpperCase() });
    expect(await statuses(5, guess)).toEqual(FOUR_GUESSES_THEN_A_WAIT);

    await owner.post('/reset').send({ token: 'made-up', password: PASSWORD }).expect(400);
    await owner.post('/login').send({ email, password: PASSWORD }).expect(429);
    await owner.post('/reset').send({ token: 'from-the-mail', password: PASSWORD }).expect(204);
    await owner.post('/login').send({ email, password: PASSWORD }).expect(200);
    await stolen.post('/login').send({ email, password: 'the old one' }).expect(429);
  });
});
