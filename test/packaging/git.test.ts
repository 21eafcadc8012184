import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe } from 'vitest';
import { run } from '../support/run.ts';
import { addApp, type Delivery, install, locked } from './consumer.ts';
import { EXTRAS, worksAllTogether } from './everything.ts';
import { worksWithOneFramework } from './one-framework.ts';
import { createSandbox, env, SLOW_MS } from './sandbox.ts';
import { isWellPacked } from './tarball.ts';

const sandbox = await createSandbox();
afterAll(sandbox.remove);

const project = join(sandbox.folder, 'everything');
const tarball = join(sandbox.folder, 'login-throttle.tgz');

const delivery: Delivery = {
  folder: sandbox.folder,
  specs: () => [tarball],
  rename: (code) => code.replaceAll(/@login-throttle(\/core)?/g, 'login-throttle'),
};

beforeAll(async () => {
  // The copy gets a repository of its own, so that changes are tested before they are committed.
  const git = (...args: string[]) => run('git', args, { cwd: sandbox.source, env: { ...env, GIT_CONFIG_GLOBAL: '' } });
  await git('init');
  await git('add', '.');
  await git('-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '--message', 'Copy');

  await install(project, [`git+${pathToFileURL(sandbox.source)}`, ...locked(...EXTRAS)]);
  await addApp(project, 'mixed', delivery);

  // Each install from git fetches all the dev dependencies and builds, so the other projects get this one's result.
  const installed = join(project, 'node_modules/login-throttle');
  const filter = (path: string) => path !== join(installed, 'node_modules');
  await cp(installed, join(sandbox.folder, 'package'), { recursive: true, filter });
  await run('tar', ['-czf', tarball, 'package'], { cwd: sandbox.folder });
}, SLOW_MS);

describe('the root package, installed from git', () => {
  isWellPacked(tarball, { typed: true });
  worksAllTogether(project);
  // ioredis does come along: the command needs it.
  worksWithOneFramework(delivery, ['prom-client']);
});
