import { hash } from './users.js';

/** Stands for any route that is costly to serve. */
export async function buildReport() {
  const startedAt = performance.now();
  for (let page = 0; page < 3; page++) await hash('report', String(page));
  return { tookMs: Math.round(performance.now() - startedAt) };
}
