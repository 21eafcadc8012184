import { defineConfig } from 'tsdown';
import { buildOptions } from '../../scripts/build-options.ts';

// One build for all entries, so that they share chunks and therefore module state.
export default defineConfig({ ...buildOptions, entry: ['src/index.ts', 'src/internal.ts', 'src/prometheus.ts'] });
