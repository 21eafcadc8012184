import { type AddressRanges, networkOf, parseAddress } from './address.ts';
import { type Digest, keyedDigest, pseudonymOf, tagOf } from './pseudonyms.ts';

export interface Network {
  readonly pseudonym: string;
  readonly tag: number;
  /** Listed in `allowNetworks`. */
  readonly exempt: boolean;
}

export interface NetworkSettings {
  readonly name: string;
  readonly secrets: readonly string[];
  readonly ipv6Prefix: number;
  readonly allowNetworks: AddressRanges;
}

const MOST_RECENT = 1024;

/** Turns addresses into networks. The latest are kept, since a flood repeats its address. */
export class Networks {
  readonly #settings: NetworkSettings;
  readonly #digest: Digest;
  readonly #recent = new Map<unknown, Network>();

  constructor(settings: NetworkSettings) {
    this.#settings = settings;
    this.#digest = keyedDigest(settings.secrets.at(-1) as string, settings.name, 'network');
  }

  /** Undefined when the address is unusable. */
  identify(text: unknown): Network | undefined {
    const recent = this.#recent.get(text);
    if (recent) return recent;
    const address = parseAddress(text);
    if (!address) return undefined;
    const digest = this.#digest(networkOf(address, this.#settings.ipv6Prefix));
    const exempt = this.#settings.allowNetworks.includes(address);
    const network = { pseudonym: pseudonymOf(digest), tag: tagOf(digest), exempt };
    if (this.#recent.size >= MOST_RECENT) this.#recent.clear();
    this.#recent.set(text, network);
    return network;
  }
}
