import { LIMITS } from '../policy/limits.ts';
import type { PolicyOptions } from '../policy/options.ts';
import type { RedisLink } from './redis/link.ts';

/** What a tool needs, besides the name and the secret, to read an app's records as the app does. */
export interface Announcement {
  readonly policy: PolicyOptions;
  readonly challenge: boolean;
  readonly ipv6Prefix: number;
  readonly accountId: boolean;
}

const EVERY_MS = 60_000;

/**
 * Keeps the announcement in Redis under a key that derives from the secret. A wrong secret finds none, which is how
 * the command line tells it from an account with no failures.
 */
export class Announcer {
  readonly #link: RedisLink;
  readonly #key: string;
  readonly #text: string;
  #announcedAt = Number.NEGATIVE_INFINITY;

  constructor(link: RedisLink, pseudonym: string, announcement: Announcement) {
    this.#link = link;
    this.#key = link.key('p', pseudonym);
    this.#text = JSON.stringify(announcement);
  }

  /** Called on activity. It never holds a request up. */
  touch(now: number): void {
    if (this.#link.down) this.#announcedAt = Number.NEGATIVE_INFINITY;
    else if (Math.abs(now - this.#announcedAt) >= EVERY_MS) {
      this.#announcedAt = now;
      this.#link.note(this.#key, this.#text, LIMITS.tokenMs).catch(() => {});
    }
  }

  async read(): Promise<Announcement | undefined> {
    const text = await this.#link.note(this.#key);
    try {
      const found: Announcement = JSON.parse(text);
      return found.policy ? found : undefined;
    } catch {
      // Nothing, or a value that no app wrote.
      return undefined;
    }
  }
}
