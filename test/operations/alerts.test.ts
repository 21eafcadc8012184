import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { program } from '../support/programs.ts';
import { run } from '../support/run.ts';

const promtool = await program('promtool');
const [rules, stories] = ['alerts.yml', 'alerts.test.yml'].map((file) =>
  join(import.meta.dirname, '../../monitoring', file),
) as [string, string];

test('the alert rules fire, stay quiet and end as their stories say', async () => {
  expect(await run(promtool, ['test', 'rules', stories])).toContain('SUCCESS');
});

test('every rule has a story in which it fires, and one in which it does not', async () => {
  const names = (await readFile(rules, 'utf8')).match(/(?<=- alert: )\w+/g) ?? [];
  const told = await readFile(stories, 'utf8');
  expect(names.length).toBeGreaterThan(0);
  for (const name of names) {
    expect(told).toContain(`- alertname: ${name}\n`);
    expect(told).toMatch(new RegExp(`alertname: ${name},.*exp_alerts: \\[\\]`));
  }
});
