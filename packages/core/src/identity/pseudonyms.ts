import { createHmac, hash } from 'node:crypto';

const PSEUDONYM_DIGITS = 20;
const TAG_DIGITS = 12;

/** A key for one purpose of one named throttle, so that none of them can stand in for another. */
export function deriveKey(secret: string, name: string, purpose: string): Buffer {
  return createHmac('sha256', secret).update(`login-throttle:${purpose}:${name}`).digest();
}

/** A keyed hash, in hex. */
export type Digest = (text: string) => string;

/**
 * SHA-256 of a fixed-length key, the text's length and the text: one call and mostly one block, several times cheaper
 * than HMAC. Stating the length first means that no input extends another, which rules out length extension.
 */
export function keyedDigest(secret: string, name: string, purpose: string): Digest {
  const key = deriveKey(secret, name, purpose).toString('base64url', 0, 18);
  return (text) => hash('sha256', `${key}${text.length}:${text}`);
}

/** The 80 bits that keys, logs and events show. */
export function pseudonymOf(digest: string): string {
  return digest.slice(0, PSEUDONYM_DIGITS);
}

/** The next 48 bits, which are independent of the pseudonym. */
export function restOf(digest: string): string {
  return digest.slice(PSEUDONYM_DIGITS, PSEUDONYM_DIGITS + TAG_DIGITS);
}

/** The first 48 bits as a number, which is how one record refers to another. Never 0, which stands for nobody. */
export function tagOf(hex: string): number {
  // Several times faster than slicing and parsing, and done three times an attempt.
  let tag = 0;
  for (let at = 0; at < TAG_DIGITS; at += 1) {
    const code = hex.charCodeAt(at);
    tag = tag * 16 + (code & 15) + (code >> 6) * 9;
  }
  return tag || 1;
}

export function showTag(tag: number): string {
  return tag.toString(16).padStart(TAG_DIGITS, '0');
}
