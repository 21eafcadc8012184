import type { UserConfig } from 'tsdown';

/** How everything that ships is built: each package, and the bundle that a git install gets. */
export const buildOptions = {
  format: ['esm', 'cjs'],
  platform: 'node',
  target: 'node20.19',
  dts: true,
  checks: { legacyCjs: false },
  loader: { '.lua': 'text' },
  // A default export stays `exports.default` in CommonJS, which is what the declarations say.
  cjsDefault: false,
  outputOptions: { exports: 'named' },
  // Copying a dependency into the output would hide it from the user's audits and updates.
  deps: { onlyBundle: [] },
} satisfies UserConfig;
