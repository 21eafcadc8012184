import { type Counter, type Hold, type Ledger, type Mark, NONE, type Share } from '../../ledger/ledger.ts';

/** The high four bits of an item's first byte. `lua/record.lua` describes the format, and is its only writer. */
const ITEM = { party: 1, proof: 2, own: 3, shared: 4, alerted: 5, share: 6, hold: 7, lapsed: 8, mark: 9 } as const;

/** Reads a record that the script has already found sound. */
export function decodeLedger(bytes: Buffer, start: number, end: number): Ledger {
  let counters: Counter[] | undefined;
  let shares: Share[] | undefined;
  let holds: Hold[] | undefined;
  let marks: Mark[] | undefined;
  let party = 0;
  let proof = 0;
  for (let at = start; at < end; ) {
    const item = (bytes[at] as number) >> 4;
    const which = (bytes[at] as number) & 15;
    const value = bytes.readUIntBE(at + 1, 6);
    at += 7;
    if (item === ITEM.party) party = value;
    else if (item === ITEM.proof) proof = value;
    else if (item <= ITEM.alerted) {
      const owner = item === ITEM.own ? party : 0;
      const scoreMs = bytes.readIntBE(at, 5);
      counters ??= [];
      counters.push({ ladder: which, party: owner, proof, scoreMs, failedAt: value, alerted: item === ITEM.alerted });
      at += 5;
    } else if (item === ITEM.share) {
      shares ??= [];
      shares.push({ ladder: which, party, proof, until: value });
    } else if (item <= ITEM.lapsed) {
      holds ??= [];
      holds.push({
        id: bytes.readUIntBE(at, 6),
        role: which,
        party,
        proof,
        until: value,
        lapsed: item === ITEM.lapsed,
      });
      at += 6;
    } else {
      marks ??= [];
      marks.push({ kind: which as Mark['kind'], party, until: value });
    }
  }
  return { counters: counters ?? NONE, shares: shares ?? NONE, holds: holds ?? NONE, marks: marks ?? NONE };
}
