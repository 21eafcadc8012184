import request from 'supertest';
import { expect, test } from 'vitest';
import { FASTIFY, FOUR_GUESSES_THEN_A_WAIT, from, PASSWORD, prepare, serve, statuses } from './recipe.ts';

test.each(FASTIFY)(
  'on $version, a phone with its token signs in from a new network during an attack',
  async (framework) => {
    prepare(framework);
    const url = await serve((await import('./apps/mobile.ts')).app);
    const logIn = (client: number, password: string) =>
      request(url).post('/login').set(from(client)).send({ username: 'alice', password });

    const { headers } = await logIn(100, PASSWORD).expect(200);
    expect(headers['set-cookie']).toBeUndefined();
    expect(await statuses(5, (bot) => logIn(bot, 'wrong'))).toEqual(FOUR_GUESSES_THEN_A_WAIT);

    await logIn(101, PASSWORD).expect(429);
    await logIn(101, PASSWORD).set('Device-Token', String(headers['device-token'])).expect(200);
  },
);
