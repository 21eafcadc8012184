import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { build } from 'tsdown';
import { afterAll } from 'vitest';

const ROOT = join(import.meta.dirname, '../../..');
/** Below node_modules, where a bundle finds the packages that it imports. */
const BUNDLES = join(ROOT, 'node_modules/.cache/test-programs');

/** Makes a file in `programs` runnable by plain Node, with the workspace's source in it. Call it at the top level. */
export async function bundle(name: string): Promise<string> {
  await mkdir(BUNDLES, { recursive: true });
  const outDir = await mkdtemp(join(BUNDLES, name));
  afterAll(() => rm(outDir, { recursive: true }));
  await build({
    config: false,
    cwd: ROOT,
    entry: join(import.meta.dirname, `../programs/${name}.ts`),
    outDir,
    dts: false,
    loader: { '.lua': 'text' },
    deps: { neverBundle: [/^(?!@login-throttle\/)[@\w]/] },
    logLevel: 'error',
  });
  return join(outDir, `${name}.mjs`);
}
