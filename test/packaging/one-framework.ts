import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { addApp, type Delivery, install, locked, serve, tryPasswords } from './consumer.ts';
import { SLOW_MS, tool } from './sandbox.ts';

const FRAMEWORKS = [
  { title: 'Express 4', adapter: 'express', has: ['express4', '@types/express4'], lacks: ['fastify'] },
  { title: 'Express 5', adapter: 'express', has: ['express', '@types/express'], lacks: ['fastify'] },
  { title: 'Fastify', adapter: 'fastify', has: ['fastify'], lacks: ['express', '@types/express'] },
];

/** `skipLibCheck` is off, so every declaration that the apps reach is checked too. */
const TSC = '--strict --target es2022 --lib es2023 --types node --skipDefaultLibCheck'.split(' ');

/** What must hold in a project with one framework and nothing optional. */
export function worksWithOneFramework(delivery: Delivery, absent: string[]): void {
  describe.each(FRAMEWORKS)('with only $title', { timeout: SLOW_MS }, ({ title, adapter, has, lacks }) => {
    const project = join(delivery.folder, title);

    beforeAll(async () => {
      await install(project, [...delivery.specs(['core', adapter]), ...locked('@types/node', ...has)]);
      await addApp(project, adapter, delivery);
    }, SLOW_MS);

    async function expectThrottling(file: string): Promise<void> {
      const url = await serve(project, file);
      const statuses = await tryPasswords(`${url}/login`, ['right', 'a', 'b', 'c', 'd', 'right']);
      expect(statuses).toEqual([200, 401, 401, 401, 401, 429]);
    }

    test('nothing else comes along', () => {
      expect([...lacks, ...absent].filter((name) => existsSync(join(project, 'node_modules', name)))).toEqual([]);
    });

    test('an ESM app throttles a login', () => expectThrottling('app.mjs'));

    test('a CommonJS app throttles a login', () => expectThrottling('app.cjs'));

    test('a TypeScript app compiles to both formats in one program, and each throttles a login', async () => {
      await tool('tsc', [...TSC, '--module', 'node16', 'typed.mts', 'typed.cts'], project);

      await expectThrottling('typed.mjs');
      await expectThrottling('typed.cjs');
    });

    test('it also type-checks for a bundler, with exact optional properties', async () => {
      const options = '--module esnext --moduleResolution bundler --exactOptionalPropertyTypes --noEmit'.split(' ');

      expect(await tool('tsc', [...TSC, ...options, 'typed.mts'], project)).toBe('');
    });
  });
}
