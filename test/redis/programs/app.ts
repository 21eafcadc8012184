// One process of an app. It takes its set-up as JSON, and prints its port.
import type { AddressInfo } from 'node:net';
import { Cluster, Redis } from 'ioredis';
import { RIGHT } from '../../contract/harness/client.ts';
import { EXPRESS } from '../../contract/harness/express.ts';
import { FASTIFY } from '../../contract/harness/fastify.ts';
import type { Framework } from '../../contract/harness/site.ts';
import { LOOPBACK } from '../../support/ports.ts';
import type { AppSetup } from '../support/app-process.ts';
import { PATIENT } from '../support/instance.ts';

const setup: AppSetup = JSON.parse(process.argv[2] as string);
const framework = [...EXPRESS, ...FASTIFY].find(({ name }) => name === setup.framework) as Framework;
const redis = typeof setup.redis === 'string' ? new Redis(setup.redis) : new Cluster(setup.redis);
const verifying = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));
let verified = 0;

const { server } = await framework.serve({
  options: { ...PATIENT, redis, queueTimeout: '20s' },
  trustProxy: LOOPBACK,
  async login({ body }) {
    verified++;
    await verifying(setup.verifyMs);
    return { status: body.password === RIGHT ? 200 : 401 };
  },
  open: () => ({ status: 200, body: { verified } }),
});
console.log(`port ${(server.address() as AddressInfo).port}.`);
