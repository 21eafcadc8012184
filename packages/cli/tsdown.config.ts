import { defineConfig } from 'tsdown';
import { buildOptions } from '../../scripts/build-options.ts';

// A command is run, never imported: it needs neither a second format nor declarations.
export default defineConfig({ ...buildOptions, entry: 'src/main.ts', format: 'esm', dts: false });
