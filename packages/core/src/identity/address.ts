import ipaddr from 'ipaddr.js';
import { invalidOption } from '../options/check.ts';

export type Address = ipaddr.IPv4 | ipaddr.IPv6;
export type AddressRange = [Address, number];

const LONGEST = 100;
/** `[v6]`, `[v6]:port` or `v4:port`, as gateways write them. */
const WITH_PORT = /^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/;

/** Drops the port and zone, and unwraps IPv4 from IPv6. Undefined for anything that is not an address. */
export function parseAddress(text: unknown): Address | undefined {
  if (typeof text !== 'string' || text.length > LONGEST) return undefined;
  const bare = text.trim().replace(WITH_PORT, '$1$2').replace(/%.*/, '');
  try {
    return ipaddr.process(bare);
  } catch {
    return undefined;
  }
}

/** One text for all addresses that count as one network. */
export function networkOf(address: Address, ipv6Prefix: number): string {
  if (address instanceof ipaddr.IPv4) return address.toString();
  const masked = address.parts.map((part, at) => part & ~(0xffff >> Math.min(16, Math.max(0, ipv6Prefix - at * 16))));
  return masked.join(':');
}

export function inRanges(address: Address, ranges: readonly AddressRange[]): boolean {
  return ranges.some((range) => range[0].kind() === address.kind() && address.match(range));
}

export function parseRanges(option: string, ranges: unknown): AddressRange[] {
  const takes = 'addresses or CIDR ranges, such as ["192.0.2.0/24"]';
  if (!Array.isArray(ranges)) throw invalidOption(option, `a list of ${takes}`);
  return ranges.map((range, at) => {
    const [address, bits] = parseRange(String(range).trim()) ?? [];
    if (!address || bits === undefined) throw invalidOption(`${option}[${at}]`, `one of a list of ${takes}`);
    const mapped = address instanceof ipaddr.IPv6 && address.isIPv4MappedAddress() && bits >= 96;
    return mapped ? [address.toIPv4Address(), bits - 96] : [address, bits];
  });
}

function parseRange(text: string): AddressRange | undefined {
  const [address = ''] = text.split('/');
  // The parser would also read shorthand such as "10.1", which is more likely a slip than an exemption.
  if (!ipaddr.IPv4.isValidFourPartDecimal(address) && !ipaddr.IPv6.isValid(address)) return undefined;
  const cidr = text === address ? `${address}/${address.includes(':') ? 128 : 32}` : text;
  return ipaddr.isValidCIDR(cidr) ? ipaddr.parseCIDR(cidr) : undefined;
}
