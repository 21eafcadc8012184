import { expect, test } from 'vitest';
import { run } from '../support/run.ts';
import { bundle } from './support/bundle.ts';

const program = await bundle('fill');

async function fill(...args: (string | number)[]) {
  return JSON.parse(await run(process.execPath, ['--expose-gc', program, ...args.map(String)]));
}

test('a million junk names from a million networks free nobody, in under 150 MB', { timeout: 600_000 }, async () => {
  const { peakBytes, ...after } = await fill('junk', 1_000_000);
  expect(after).toMatchObject({ guesses: [0, 1], owner: 'known', warnings: ['MEMORY_FULL'] });
  expect(peakBytes).toBeLessThan(150e6);
});

test.for(['junk', 'botnet', 'sign-ins'])('memoryLimit is near the heap that %s traffic fills', async (traffic) => {
  const limitBytes = 16 * 2 ** 20;
  const { peakBytes, emptyBytes, warnings } = await fill(traffic, 30_000, limitBytes);
  expect(warnings).toEqual(['MEMORY_FULL']);
  expect((peakBytes - emptyBytes) / limitBytes).toBeGreaterThan(0.6);
  expect((peakBytes - emptyBytes) / limitBytes).toBeLessThan(1.1);
});
