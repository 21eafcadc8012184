import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createLoginThrottle, createRateLimiter } from '@login-throttle/core';
import { collectMetrics } from '@login-throttle/core/prometheus';
import { Registry } from 'prom-client';
import { expect, test } from 'vitest';

const ROOT = join(import.meta.dirname, '../..');
const read = (...path: string[]): string => readFileSync(join(ROOT, ...path), 'utf8');
const sorted = (names: Iterable<string> | null): string[] => [...new Set(names)].sort();

const manual = read('docs/operations.md');
const section = (heading: string): string => manual.split(`\n## ${heading}\n`)[1]?.split('\n## ')[0] ?? '';

test('the manual lists exactly the codes that the source can tell', () => {
  const source = readdirSync(join(ROOT, 'packages/core/src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .map((file) => read('packages/core/src', file))
    .join();
  const spelled = source.match(/(?<='LOGIN_THROTTLE_)\w+/g) ?? [];
  const callbacks = source.match(/(?<=(?:callbackFailed|#call)\(')\w+/g) ?? [];
  const codes = [...spelled, ...callbacks.map((option) => `${option.toUpperCase()}_FAILED`)];
  expect(codes).toContain('NO_ADDRESS');
  expect(sorted(section('Warnings').match(/(?<=`)[A-Z][A-Z_]*[A-Z](?=`)/g))).toEqual(sorted(codes));
});

test('the manual lists exactly the metrics that are collected', () => {
  const registry = new Registry();
  for (const subject of [createLoginThrottle(), createRateLimiter({ concurrency: 1 })]) {
    collectMetrics(subject, { registry });
  }
  const names = registry.getMetricsAsArray().map(({ name }) => name);
  expect(sorted(manual.match(/login_throttle_\w+/g))).toEqual(sorted(names));
});

test('the manual lists exactly the alert rules that are shipped', () => {
  const rules = read('monitoring/alerts.yml').match(/(?<=- alert: )\w+/g);
  expect(sorted(section('Alert rules and dashboard').match(/(?<=`)[A-Z]\w+(?=`)/g))).toEqual(sorted(rules));
});
