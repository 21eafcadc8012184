import { collectMetrics } from '@login-throttle/core/prometheus';
import loginThrottle from '@login-throttle/fastify';
import Fastify from 'fastify';
import { Redis } from 'ioredis';
import pino from 'pino';
import { Registry } from 'prom-client';
import { demoRoutes } from '../demo/routes.js';
import { buildReport } from '../shared/report.js';
import { host, port, printWhatToTry, redisUrl, secret } from '../shared/settings.js';
import { verify } from '../shared/users.js';

// The throttle logs an outage once, so the client need not report every try at reconnecting.
const redis = redisUrl && new Redis(redisUrl).on('error', () => {});

// The proxy of ../nginx.conf runs on this machine. List your own proxies here, and nothing else.
const app = Fastify({ trustProxy: 'loopback' });
await app.register(loginThrottle, { redis, secret, logger: pino() });

// Volume is limited before the body is read: for each network, and for the whole endpoint.
const requestLimit = [
  { name: 'login-network', algorithm: 'token-bucket', limit: 5, window: '1s', burst: 300 },
  { name: 'login-endpoint', limit: 500, window: '1s', key: () => 'everyone' },
];

app.post('/login', { config: { requestLimit, loginThrottle: true } }, async (request, reply) => {
  const { username, password } = request.body;
  return (await verify(username, password)) ? { username } : reply.code(401).send();
});

app.get('/report', { config: { requestLimit: { name: 'report', concurrency: 2 } } }, buildReport);

const registry = new Registry();
collectMetrics(app.loginThrottle, { registry });
app.get('/metrics', async (_request, reply) => reply.type(registry.contentType).send(await registry.metrics()));

for (const { method, path, type, body } of demoRoutes(app.loginThrottle)) {
  app[method](path, async (request, reply) => reply.type(type).send(await body(request.ip)));
}

await app.listen({ host, port });
printWhatToTry('Fastify', app.server.address());
