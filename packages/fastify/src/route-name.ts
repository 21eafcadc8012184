import { createHash } from 'node:crypto';

/**
 * A name for a route's own counters: readable in a metric, the same on every instance, and different for routes that
 * read alike. Stored records are found by it, so it must never change.
 */
export function routeName(readable: string, exact: string): string {
  const digest = createHash('sha256').update(exact).digest('hex').slice(0, 8);
  return `${readable.slice(0, 55)}.${digest}`;
}

/** Text in the characters that a name may hold. */
export function dotted(text: string): string {
  return text.replace(/[^\w-]+/g, '.');
}

/** Fastify serves a prefix with and without its trailing slash, and both are one route. */
export function pathOf(url: string): string {
  return url.replace(/\/$/, '');
}
