import request from 'supertest';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { LOOPBACK } from '../support/ports.ts';
import { EXPRESS, FOUR_GUESSES_THEN_A_WAIT, PASSWORD, prepare, serve, statuses } from './recipe.ts';

const browser = await launchBrowser();
afterAll(() => browser.close());

test.each(EXPRESS)('on $version, a page on another site reads Retry-After and keeps its token', async (framework) => {
  // To a browser, localhost and 127.0.0.1 are different sites.
  const pageOrigin = (await serve((_req, res) => res.end('The app'))).replace(LOOPBACK, 'localhost');
  prepare(framework, { pageOrigin });
  const api = await serve((await import('./apps/single-page-app.ts')).app);
  const page = await browser.newPage();
  onTestFinished(() => page.close());
  await page.goto(pageOrigin);

  const logIn = (password: string) =>
    page.evaluate(
      async ({ url, body }) => {
        const headers = { 'content-type': 'application/json' };
        const response = await fetch(url, { method: 'POST', credentials: 'include', headers, body });
        return { status: response.status, retryAfter: response.headers.get('Retry-After') };
      },
      { url: `${api}/login`, body: JSON.stringify({ username: 'alice', password }) },
    );

  expect((await logIn(PASSWORD)).status).toBe(200);
  // A guesser on the same network is held back, so only the cookie can let the page in again.
  const guess = () => request(api).post('/login').send({ username: 'alice', password: 'wrong' });
  expect(await statuses(5, guess)).toEqual(FOUR_GUESSES_THEN_A_WAIT);
  expect(await statuses(4, () => logIn('typo'))).toEqual([401, 401, 401, 401]);
  expect(await logIn(PASSWORD)).toEqual({ status: 429, retryAfter: '2' });
});
