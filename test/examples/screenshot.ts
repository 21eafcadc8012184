// Retakes the README's picture of the demo. With the demo running: npx tsx test/examples/screenshot.ts <url>
import { join } from 'node:path';
import { launchBrowser } from '../support/browser.ts';

const [url] = process.argv.slice(2);
if (!url) throw new Error('Give the address that the demo printed.');

const browser = await launchBrowser();
try {
  const page = await browser.newPage({ viewport: { width: 1080, height: 600 }, deviceScaleFactor: 1.5 });
  await page.goto(url);
  await page.getByRole('button', { name: 'Start an attack' }).click();
  await page.locator('#timeline .checked').nth(4).waitFor({ timeout: 60_000 });
  await page.locator('#timeline .refused').nth(45).waitFor();
  await page.getByLabel('Password').fill(await page.locator('#demo-password').innerText());
  await page.getByRole('button', { name: 'Sign in' }).click();
  await page.getByText('Signed in as alice.', { exact: true }).waitFor();
  await page.screenshot({ path: join(import.meta.dirname, '../../docs/demo.png'), fullPage: true });
} finally {
  await browser.close();
}
