import request from 'supertest';
import { describe, expect, test, vi } from 'vitest';
import { EXPRESS, FOUR_GUESSES_THEN_A_WAIT, from, PASSWORD, prepare, serve, statuses } from './recipe.ts';

const CODE = '492817';

describe.each(EXPRESS)('a password and then a one-time code on $version', (framework) => {
  async function start() {
    const verifyCode = vi.fn(async (_userId: string, code: string) => code === CODE);
    const { wait } = prepare(framework, { verifyCode });
    const url = await serve((await import('./apps/one-time-code.ts')).app.set('trust proxy', 'loopback'));
    async function afterPassword(client: number) {
      const browser = request.agent(url).set(from(client));
      await browser.post('/login').send({ username: 'alice', password: PASSWORD }).expect(200);
      return (code: string) => browser.post('/code').send({ code });
    }
    return { url, wait, verifyCode, afterPassword };
  }

  test('signing in again, from the same network or another, gives no fresh guesses at the code', async () => {
    const { afterPassword, verifyCode, wait } = await start();
    const enter = await afterPassword(0);
    expect(await statuses(5, () => enter('000000'))).toEqual(FOUR_GUESSES_THEN_A_WAIT);
    for (const client of [0, 1, 2]) await (await afterPassword(client))('000000').expect(429);
    expect(verifyCode).toHaveBeenCalledTimes(4);

    wait(2);
    await enter(CODE).expect(200, { userId: 'alice' });
  });

  test('a code without a password first is never checked', async () => {
    const { url, verifyCode } = await start();
    await request(url).post('/code').send({ username: 'alice', code: CODE }).expect(400);
    expect(verifyCode).not.toHaveBeenCalled();
  });
});
