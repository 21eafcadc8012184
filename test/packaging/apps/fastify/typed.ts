import { createLoginThrottle } from '@login-throttle/core';
import loginThrottle from '@login-throttle/fastify';
import Fastify from 'fastify';

const started = Date.now();
const throttle = createLoginThrottle({ now: () => started, secret: process.env.UNSET });

const app = Fastify();
app.register(loginThrottle, { throttle, scope: (request) => request.hostname });
app.post<{ Body: { password: string } }>(
  '/login',
  { config: { loginThrottle: { outcome: 'explicit' } } },
  (request, reply) => {
    if (request.body.password === 'right') request.loginAttempt.succeed();
    reply.code(request.body.password === 'right' ? 200 : 401).send();
  },
);

// Were the types lost on the way, all would be `any`, and these would compile.
app.post('/mistakes', (request) => {
  // @ts-expect-error
  request.loginAttempt.pass();
  // @ts-expect-error
  app.loginThrottle.unlock();
});

app.listen({ host: '127.0.0.1', port: 0 }).then(console.log);
