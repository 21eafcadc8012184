import type { Cluster, Redis } from 'ioredis';

const READY_TIMEOUT_MS = 15_000;

/** The clients handed out for one server, Cluster or Sentinel group, so that stopping it leaves none reconnecting. */
export class Clients {
  readonly #open: (Redis | Cluster)[] = [];

  async adopt<Client extends Redis | Cluster>(client: Client): Promise<Client> {
    this.#open.push(client);
    let lastError: unknown;
    // Tests break connections on purpose, and ioredis prints every error that nobody listens for.
    client.on('error', (error) => {
      lastError = error;
    });
    if (client.options.lazyConnect) return client;

    return new Promise((resolve, reject) => {
      const giveUp = () => reject(new Error('The Redis client did not become ready.', { cause: lastError }));
      const timer = setTimeout(giveUp, READY_TIMEOUT_MS);
      client.once('ready', () => {
        clearTimeout(timer);
        resolve(client);
      });
    });
  }

  close(): void {
    for (const client of this.#open.splice(0)) client.disconnect();
  }
}
