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

/** Turns addresses into networks. The latest is kept, since a flood repeats its address. */
export class Networks {
  readonly #settings: NetworkSettings;
  readonly #digest: Digest;
  #latestText: unknown;
  #latest: Network | undefined;

  constructor(settings: NetworkSettings) {
    this.#settings = settings;
    this.#digest = keyedDigest(settings.secrets.at(-1) as string, settings.name, 'network');
  }

  /** Undefined when the address is unusable. */
  identify(text: unknown): Network | undefined {
    if (text !== this.#latestText) [this.#latestText, this.#latest] = [text, this.#lookUp(text)];
    return this.#latest;
  }

  #lookUp(text: unknown): Network | undefined {
    const address = parseAddress(text);
    if (!address) return undefined;
    const digest = this.#digest(networkOf(address, this.#settings.ipv6Prefix));
    return {
      pseudonym: pseudonymOf(digest),
      tag: tagOf(digest),
      exempt: this.#settings.allowNetworks.includes(address),
    };
  }
}
