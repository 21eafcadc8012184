import { cp, symlink } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, describe } from 'vitest';
import { addApp, type Delivery, install, locked } from './consumer.ts';
import { EXTRAS, worksAllTogether } from './everything.ts';
import { PACKAGES, ROOT } from './manifests.ts';
import { worksWithOneFramework } from './one-framework.ts';
import { createSandbox, SLOW_MS, tool } from './sandbox.ts';
import { isWellPacked } from './tarball.ts';

const sandbox = await createSandbox();
afterAll(sandbox.remove);

const names = PACKAGES.map(({ folder }) => basename(folder));
const tarballOf = (name: string) => join(sandbox.folder, `${name}.tgz`);
const delivery: Delivery = { folder: sandbox.folder, specs: (some) => some.map(tarballOf), rename: (code) => code };

beforeAll(async () => {
  // pnpm's links are relative, so copies of them lead to the copy's own core, and to the checkout's libraries.
  await symlink(join(ROOT, 'node_modules'), join(sandbox.source, 'node_modules'));
  for (const name of new Set(['core', ...names])) {
    const modules = join('packages', name, 'node_modules');
    await cp(join(ROOT, modules), join(sandbox.source, modules), { recursive: true, verbatimSymlinks: true });
    await tool('pnpm', ['pack', '--out', tarballOf(name)], join(sandbox.source, 'packages', name));
  }
}, SLOW_MS);

describe.each(PACKAGES)('the tarball of $name', ({ folder, exports }) => {
  isWellPacked(tarballOf(basename(folder)), { typed: exports !== undefined });
});

worksWithOneFramework(delivery, ['prom-client', 'ioredis', 'iovalkey', 'redis']);

describe('with every package', () => {
  const project = join(sandbox.folder, 'everything');

  beforeAll(async () => {
    await install(project, [...delivery.specs(names), ...locked(...EXTRAS)]);
    await addApp(project, 'mixed', delivery);
  }, SLOW_MS);

  worksAllTogether(project);
});
