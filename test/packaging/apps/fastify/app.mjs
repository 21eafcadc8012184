import loginThrottle from '@login-throttle/fastify';
import Fastify from 'fastify';

// The clock stands still, so that no wait runs out on a slow machine.
const started = Date.now();
const app = Fastify();
app.register(loginThrottle, { now: () => started });
app.post('/login', { config: { loginThrottle: true } }, (request, reply) => {
  reply.code(request.body.password === 'right' ? 200 : 401).send();
});

app.listen({ host: '127.0.0.1', port: 0 }).then(console.log);
