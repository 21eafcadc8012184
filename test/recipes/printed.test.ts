import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const read = (path: string) => readFileSync(join(import.meta.dirname, path), 'utf8');

const printed = Array.from(read('../../docs/recipes.md').matchAll(/^```ts\n(.*?)^```$/gms), ([, code]) => code);
const tested = [...readdirSync(join(import.meta.dirname, 'apps')).map((name) => `apps/${name}`), 'own-app.test.ts'];

test.each(tested)('docs/recipes.md prints %s exactly', (path) => {
  expect(printed).toContain(read(path));
});

test('docs/recipes.md prints no code that is not run', () => {
  expect(printed).toHaveLength(tested.length);
});
