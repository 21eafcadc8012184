import type { Warning } from '../report/events.ts';
import type { Connection, Framework, HttpRequest } from './framework.ts';
import { httpWarnings } from './warnings.ts';

const CLAIMED = '192.0.2.1';
const STRANGERS = Array.from({ length: 10 }, (_, hop) => `198.51.100.${hop + 1}`);

/** A claim relayed by more strangers than any real chain has proxies. It is never sent anywhere. */
const FORGED: Connection = {
  headers: { 'x-forwarded-for': [CLAIMED, ...STRANGERS].join(', ') },
  socket: { remoteAddress: '203.0.113.1' },
};

/** Asks the framework rather than reading its setting, which has many ways to say "everyone". */
export function checkProxyTrust<Req>(req: Req, framework: Framework<Req, never>): Warning | undefined {
  return framework.addressOver(req, FORGED) === CLAIMED ? httpWarnings.everyProxyTrusted() : undefined;
}

/** A request that says it was forwarded, and yet has the address of its peer. */
export function checkForwarding({ headers, socket }: HttpRequest, address: string | undefined): Warning | undefined {
  const claim = headers['x-forwarded-for'] ?? headers['x-real-ip'] ?? headers.forwarded;
  // With no address at all, as on a unix socket, there is no proxy to list, and the core has a warning of its own.
  if (claim === undefined || !address || address !== socket?.remoteAddress) return undefined;
  // A client on the proxy's own machine does have the proxy's address.
  return claim.includes(address) ? undefined : httpWarnings.proxyNotTrusted();
}
