import { access } from 'node:fs/promises';
import { join } from 'node:path';
import which from 'which';
import { run } from '../run.ts';
import type { Build } from './catalogue.ts';
import type { Fetched } from './launcher.ts';

/** Makes an environment of its own under `folder`. The package may carry a version, as in `redis-server=6.2`. */
export async function fetchFromConda(folder: string, build: Build): Promise<Fetched> {
  const client = ['micromamba', 'mamba', 'conda'].find((name) => which.sync(name, { nothrow: true }));
  if (!client) throw new Error('none of micromamba, mamba and conda is on PATH');

  const prefix = join(folder, 'conda');
  await run(client, ['create', '--yes', '--prefix', prefix, '--override-channels', '-c', 'conda-forge', build.package]);
  const binary = join(prefix, build.path);
  await access(binary);
  return { binary };
}
