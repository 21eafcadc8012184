import type { AdmittedAttempt } from '@login-throttle/core';
import type { FastifyPluginAsync } from 'fastify';
import fastifyPlugin from 'fastify-plugin';
import { type FastifyLoginThrottle, Guards } from './guards.ts';
import { addHooks, failRoutesOutOfScope } from './hooks.ts';
import type { LoginThrottlePluginOptions } from './options.ts';

export type { FastifyLoginThrottle, LoginThrottlePluginOptions };

declare module 'fastify' {
  interface FastifyInstance {
    loginThrottle: FastifyLoginThrottle;
  }

  interface FastifyRequest {
    /**
     * Reports how this login ended, in place of its status. Where the guard is off or skipped, it does nothing.
     *
     * @example
     * request.loginAttempt.succeed();
     * return reply.redirect('/');
     */
    readonly loginAttempt: AdmittedAttempt;
  }

  interface FastifyContextConfig {
    /** `true` guards this route with the plugin's options; an object changes some of them. */
    loginThrottle?: boolean | LoginThrottlePluginOptions | undefined;
  }
}

const register: FastifyPluginAsync<LoginThrottlePluginOptions> = async (app, options) => {
  const guards = new Guards(options, app.log);
  app.decorate('loginThrottle', guards.decoration);
  app.addHook('onClose', () => guards.close());
  addHooks(app, guards);
  failRoutesOutOfScope(app);
};

/**
 * The plugin. It guards the routes that ask for it in their `config`.
 *
 * @example
 * await app.register(loginThrottle, { redis, secret });
 * app.post('/login', { config: { loginThrottle: true } }, handler);
 */
export const loginThrottle: FastifyPluginAsync<LoginThrottlePluginOptions> = fastifyPlugin(register, {
  name: '@login-throttle/fastify',
  fastify: '5.x',
});

export default loginThrottle;
