import type { AdapterOptions } from '@login-throttle/core/internal';
import type { FastifyReply, FastifyRequest } from 'fastify';

/** The options of the plugin, and of a route's `config.loginThrottle`, which inherits them. */
export type LoginThrottlePluginOptions = AdapterOptions<FastifyRequest, FastifyReply>;
