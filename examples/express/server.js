import { collectMetrics } from '@login-throttle/core/prometheus';
import { loginThrottle, rateLimit } from '@login-throttle/express';
import express from 'express';
import { Redis } from 'ioredis';
import pino from 'pino';
import { Registry } from 'prom-client';
import { demoRoutes } from '../demo/routes.js';
import { buildReport } from '../shared/report.js';
import { host, port, printWhatToTry, redisUrl, secret } from '../shared/settings.js';
import { verify } from '../shared/users.js';

// The throttle logs an outage once, so the client need not report every try at reconnecting.
const redis = redisUrl && new Redis(redisUrl).on('error', () => {});
const store = { redis, secret, logger: pino() };

const app = express();
// The proxy of ../nginx.conf runs on this machine. List your own proxies here, and nothing else.
app.set('trust proxy', 'loopback');

// Volume is limited before the body is read: for each network, and for the whole endpoint.
const volume = rateLimit([
  { ...store, name: 'login-network', algorithm: 'token-bucket', limit: 5, window: '1s', burst: 300 },
  { ...store, name: 'login-endpoint', limit: 500, window: '1s', key: () => 'everyone' },
]);
const guard = loginThrottle(store);

app.post('/login', volume, express.json(), guard, async (req, res) => {
  const { username, password } = req.body;
  if (await verify(username, password)) res.json({ username });
  else res.sendStatus(401);
});

const twoAtATime = rateLimit({ ...store, name: 'report', concurrency: 2 });
app.get('/report', twoAtATime, async (_req, res) => res.json(await buildReport()));

const registry = new Registry();
for (const layer of [guard.throttle, ...volume.limiters, ...twoAtATime.limiters]) collectMetrics(layer, { registry });
app.get('/metrics', async (_req, res) => res.type(registry.contentType).send(await registry.metrics()));

for (const { method, path, type, body } of demoRoutes(guard.throttle)) {
  app[method](path, async (req, res) => res.type(type).send(await body(req.ip)));
}

// Express's own handler prints a JSON syntax error, which can quote the password.
app.use((error, _req, res, next) => (error.expose ? res.sendStatus(error.status) : next(error)));

const server = app.listen(port, host, (error) => {
  if (error) throw error;
  printWhatToTry('Express', server.address());
});
