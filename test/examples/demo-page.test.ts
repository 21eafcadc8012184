import type { Page } from 'playwright-core';
import request from 'supertest';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../support/browser.ts';
import { EXAMPLES, PASSWORD, startExample } from './example.ts';

const browser = await launchBrowser();
afterAll(() => browser.close());

async function visit(url: string): Promise<Page> {
  const page = await browser.newPage();
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.clock.install();
  await page.goto(url);
  await page.getByText(PASSWORD).waitFor();
  return page;
}

async function submit(page: Page, password: string) {
  await page.getByLabel('Password').fill(password);
  const answered = page.waitForResponse('**/login');
  await page.getByRole('button', { name: 'Sign in' }).click();
  return answered;
}

const textOf = (page: Page, selector: string) =>
  expect.poll(() => page.locator(selector).innerText(), { timeout: 20_000 });

describe.each(EXAMPLES)('the demo page of the %s example', { timeout: 90_000 }, (name) => {
  test('a first-time visitor starts an attack, sees it stall, and still signs in', async () => {
    const { url } = await startExample(name);
    const page = await visit(url);

    await page.getByRole('button', { name: 'Start an attack' }).click();
    await textOf(page, '#result').toContain('The demo did that first');
    await textOf(page, '#ladder-account .wait').toMatch(/wait ([5-9]|\d\d) s/);
    expect((await submit(page, PASSWORD)).status()).toBe(200);
    await textOf(page, '#result').toBe('Signed in as alice.');
    expect(await page.locator('#ladder-device .wait').innerText()).toBe('open');

    await page.getByRole('button', { name: 'Stop the attack' }).click();
    await page.getByRole('button', { name: 'Start an attack' }).waitFor();
    const checked = Number(await page.locator('#checked').innerText());
    // Four at once, then one after each of 2, 4, 8 and 30 seconds: all that a whole minute allows.
    expect(checked).toBeGreaterThanOrEqual(6);
    expect(checked).toBeLessThanOrEqual(8);
    expect(Number(await page.locator('#refused').innerText())).toBeGreaterThan(checked);
    await expect.poll(() => page.locator('#ladder-account i').count(), { timeout: 20_000 }).toBe(checked);
  });
});

describe('the demo page', { timeout: 90_000 }, () => {
  test('counts down from Retry-After, and then lets the visitor try again', async () => {
    const { url } = await startExample('express');
    const page = await visit(url);
    await page.clock.pauseAt(Date.now() + 60_000);

    let response = await submit(page, 'wrong');
    await textOf(page, '#result').toBe('Wrong username or password.');
    // A slow machine can outlast the first waits.
    for (let tries = 0; response.status() === 401 && tries < 8; tries++) response = await submit(page, 'wrong');
    const retryAfter = Number(response.headers()['retry-after']);

    for (let left = retryAfter; left > 0; left--) {
      await textOf(page, '#sign-in').toBe(`Try again in ${left} s`);
      expect(await page.locator('#sign-in').isDisabled()).toBe(true);
      await page.clock.runFor(1000);
    }
    expect(response.status()).toBe(429);
    expect(await page.getByRole('button', { name: 'Sign in' }).isEnabled()).toBe(true);
  });

  test('shows the visitor their own failures, and a reset clears them', async () => {
    const { url } = await startExample('express');
    const page = await visit(url);
    await submit(page, 'wrong');
    await submit(page, 'wrong');
    await expect.poll(() => page.locator('#ladder-network i').count(), { timeout: 20_000 }).toBe(2);

    await page.getByRole('button', { name: 'Reset the account' }).click();
    await textOf(page, '#ladder-network .steps').toBe('no failures');
    await textOf(page, '#ladder-account .steps').toBe('no failures');
  });

  test('starts no attack for a visitor who cannot sign in yet, and says why', async () => {
    const { url } = await startExample('express');
    const page = await visit(url);
    // A real wait is too short to be sure of on a slow machine.
    await page.route('**/login', (route) => route.fulfill({ status: 429, headers: { 'retry-after': '60' } }));

    await page.getByRole('button', { name: 'Start an attack' }).click();
    await textOf(page, '#result').toContain('No attack was started');
    expect((await request(url).get('/demo/state')).body.attack.running).toBe(false);
  });
});
