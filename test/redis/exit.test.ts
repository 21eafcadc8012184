import { expect } from 'vitest';
import { run } from '../support/run.ts';
import { bundle } from './support/bundle.ts';
import { test } from './support/lab.ts';

const program = await bundle('idle');

test('no timer keeps a process alive, not even in an outage with an attempt in flight', async ({ server }) => {
  const { switches, alive } = JSON.parse(await run(process.execPath, [program, server.url], { timeout: 25_000 }));
  expect(switches).toEqual(['down']);
  expect(alive).not.toContain('Timeout');
});
