export { collectMetrics } from './metrics/collect.ts';
