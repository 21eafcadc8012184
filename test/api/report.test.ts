import { readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { PACKAGES, ROOT } from '../packaging/manifests.ts';
import { apiReports } from './report.ts';

const entryPoints = new Map(
  PACKAGES.flatMap(({ name, folder, exports = {} }) =>
    Object.entries(exports).flatMap(([subpath, target]) =>
      typeof target === 'string' || subpath === './internal'
        ? []
        : [[posix.join(name, subpath), join(folder, target.import.types)] as const],
    ),
  ),
);

const fileOf = (entryPoint: string) => `${entryPoint.split('/').slice(1).join('-')}.md`;

let reports: Map<string, string>;

beforeAll(() => {
  reports = apiReports(entryPoints);
}, 300_000);

test.each([...entryPoints.keys()])('the report of %s is current; "npm run api" rewrites it', async (entryPoint) => {
  await expect(reports.get(entryPoint)).toMatchFileSnapshot(join(ROOT, 'api', fileOf(entryPoint)));
});

test('no report outlives its entry point', () => {
  expect([...entryPoints.keys()].map(fileOf)).toEqual(expect.arrayContaining(readdirSync(join(ROOT, 'api'))));
});
