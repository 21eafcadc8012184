import { type Cipher, createCipheriv, createHash } from 'node:crypto';

const ZEROS = Buffer.alloc(4096);

/** A repeatable stream of chance: the key stream of a cipher that is keyed by the seed. */
export class Random {
  readonly #cipher: Cipher;
  #block = Buffer.alloc(0);
  #offset = 0;

  constructor(seed: string) {
    this.#cipher = createCipheriv('aes-256-ctr', createHash('sha256').update(seed).digest(), Buffer.alloc(16));
  }

  /** From `least` up to, but not including, `most`. */
  between(least: number, most: number): number {
    if (this.#offset === this.#block.length) {
      this.#block = this.#cipher.update(ZEROS);
      this.#offset = 0;
    }
    const fraction = this.#block.readUInt32LE(this.#offset) / 2 ** 32;
    this.#offset += 4;
    return least + fraction * (most - least);
  }

  chance(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.between(0, items.length))] as Item;
  }
}
