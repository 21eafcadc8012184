// npm runs `prepare` when it installs this repository from git, and the root package then needs its bundle.
// pnpm runs it after every workspace install, where the bundle is of no use; packing from there runs `prepack`.
import { existsSync } from 'node:fs';

// The user agent would not tell the two apart: npm inherits pnpm's when a pnpm script starts it.
const installedByPnpm = existsSync(new URL('../node_modules/.pnpm', import.meta.url));

if (!installedByPnpm) {
  const { build } = await import('tsdown');
  await build({ logLevel: 'warn' });
}
