import { createLoginThrottle, createRateLimiter } from '@login-throttle/core';
import { collectMetrics } from '@login-throttle/core/prometheus';
import { loginThrottle } from '@login-throttle/express';
import * as successor from '@prometheus-io/client';
import Fastify from 'fastify';
import * as ioredis from 'ioredis';
import * as ioredis5 from 'ioredis5';
import * as iovalkey from 'iovalkey';
import { pino } from 'pino';
import * as promClient from 'prom-client';
import * as nodeRedis from 'redis';
import { test } from 'vitest';

test('every supported Redis client is accepted', () => {
  createLoginThrottle({ redis: new ioredis.Redis() });
  createLoginThrottle({ redis: new ioredis.Cluster([]) });
  createLoginThrottle({ redis: new ioredis5.Redis() });
  createLoginThrottle({ redis: new ioredis5.Cluster([]) });
  createLoginThrottle({ redis: new iovalkey.Redis() });
  createLoginThrottle({ redis: new iovalkey.Cluster([]) });
  createLoginThrottle({ redis: nodeRedis.createClient() });
  createLoginThrottle({ redis: nodeRedis.createCluster({ rootNodes: [] }) });
  createLoginThrottle({ redis: nodeRedis.createSentinel({ name: 'main', sentinelRootNodes: [] }) });
});

test('a URL, connection options or a promise is no client', () => {
  // @ts-expect-error
  createLoginThrottle({ redis: 'redis://127.0.0.1' });
  // @ts-expect-error
  createLoginThrottle({ redis: { host: '127.0.0.1', port: 6379 } });
  // @ts-expect-error
  createLoginThrottle({ redis: nodeRedis.createClient().connect() });
});

test('pino is a logger, and so is anything of its shape', () => {
  createLoginThrottle({ logger: pino() });
  createLoginThrottle({ logger: pino({ customLevels: { audit: 35 } }).child({}) });
  createLoginThrottle({ logger: Fastify().log });
  createLoginThrottle({ logger: console });
  // @ts-expect-error
  createLoginThrottle({ logger: console.log });
});

test('metrics take a throttle or a limiter, and the registry of either library', () => {
  collectMetrics(createLoginThrottle());
  collectMetrics(createRateLimiter({ concurrency: 1 }), { registry: promClient.register });
  collectMetrics(loginThrottle().throttle, { registry: new promClient.Registry<promClient.OpenMetricsContentType>() });
  collectMetrics(createLoginThrottle(), { registry: new successor.Registry() });
  // @ts-expect-error
  collectMetrics(loginThrottle());
  // @ts-expect-error
  collectMetrics(createLoginThrottle(), { registry: promClient });
});
