import { expect, test } from 'vitest';
import { EXPRESS, FASTIFY, prepare } from './recipe.ts';

test.each(EXPRESS)('a recipe that is prepared for $version runs on it', async (framework) => {
  prepare(framework);
  const { app } = await import('./apps/http-basic.ts');
  // Express 5 removed this alias.
  expect('del' in app).toBe(framework.version === 'Express 4');
});

test.each(FASTIFY)('a recipe that is prepared for $version runs on it', async (framework) => {
  prepare(framework);
  const { app } = await import('./apps/mobile.ts');
  expect(app.version === '5.0.0').toBe(framework.version === 'Fastify 5.0');
});
