import { Client } from '../../contract/harness/client.ts';
import type { RedisCluster } from '../../support/redis-cluster.ts';
import { startProcess } from '../../support/server-process.ts';
import type { Lab } from './lab.ts';

export interface AppSetup {
  framework: string;
  /** A URL, or a Cluster's nodes. */
  redis: string | RedisCluster['seeds'];
  verifyMs: number;
}

export interface AppProcess {
  from(address: string): Client;
  /** How many requests have reached its verifier. */
  verified(): Promise<number>;
  kill(): Promise<void>;
}

/** `program` is the bundle of `programs/app.ts`. */
export async function startAppProcess(lab: Lab, program: string, setup: AppSetup): Promise<AppProcess> {
  const ready = /port (\d+)\./;
  const child = await startProcess(process.execPath, [program, JSON.stringify(setup)], { ready });
  lab.defer(child.kill);
  const port = Number(ready.exec(child.output())?.[1]);
  return {
    from: (address) => new Client(port, address),
    verified: async () => Number((await new Client(port).send({ path: '/open', json: {} })).json?.verified),
    kill: child.kill,
  };
}
