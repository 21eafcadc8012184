import { createLoginThrottle } from '@login-throttle/core';
import { collectMetrics } from '@login-throttle/core/prometheus';
import { Registry } from 'prom-client';

collectMetrics(createLoginThrottle(), { registry: new Registry() });

// @ts-expect-error
collectMetrics(new Registry());
