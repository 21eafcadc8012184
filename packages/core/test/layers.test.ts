import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join, normalize } from 'node:path';
import { expect, test } from 'vitest';

const SOURCE = join(import.meta.dirname, '../src');
const architecture = readFileSync(join(SOURCE, '../../../docs/architecture.md'), 'utf8');
const layers = [...architecture.matchAll(/^\| `([a-z]+)\/` \|/gm)].map(([, folder]) => folder);
const folderOf = (path: string) => (path.includes('/') ? path.split('/')[0] : undefined);

test('each folder imports only from those that the architecture page lists before it', () => {
  const files = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).filter((file) => /\/.*\.ts$/.test(file));
  expect(new Set(files.map(folderOf))).toEqual(new Set(layers));
  const wrongWay = files.flatMap((file) =>
    [...readFileSync(join(SOURCE, file), 'utf8').matchAll(/from '(\.[^']+)'/g)]
      .map(([, path]) => normalize(join(dirname(file), path as string)))
      .filter((target) => layers.indexOf(folderOf(target)) > layers.indexOf(folderOf(file)))
      .map((target) => `${file} imports ${target}`),
  );
  expect(wrongWay).toEqual([]);
});
