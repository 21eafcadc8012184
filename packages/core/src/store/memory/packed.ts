import { type Ledger, type Mark, NONE } from '../../ledger/ledger.ts';

/**
 * A ledger at rest: the length of each of its lists, and then every field as a number. That is two objects on the heap
 * where the ledger itself is dozens, which halves the memory store and spares the garbage collector most of its work.
 */
export type Packed = readonly number[];

const [HEAD, COUNTER, SHARE, HOLD, MARK] = [4, 6, 4, 6, 3];

export function pack({ counters, shares, holds, marks }: Ledger): Packed {
  const size = HEAD + counters.length * COUNTER + shares.length * SHARE + holds.length * HOLD + marks.length * MARK;
  const numbers = new Array<number>(size);
  let at = 0;
  const put = (...fields: number[]): void => {
    for (const field of fields) numbers[at++] = field;
  };
  put(counters.length, shares.length, holds.length, marks.length);
  for (const one of counters) put(one.ladder, one.party, one.proof, one.scoreMs, one.failedAt, Number(one.alerted));
  for (const one of shares) put(one.ladder, one.party, one.proof, one.until);
  for (const one of holds) put(one.id, one.role, one.party, one.proof, one.until, Number(one.lapsed));
  for (const one of marks) put(one.kind, one.party, one.until);
  return numbers;
}

export function unpack(numbers: Packed): Ledger {
  let at = HEAD;
  const next = (): number => numbers[at++] as number;
  function list<Item>(which: number, read: () => Item): readonly Item[] {
    if (numbers[which] === 0) return NONE;
    const items = [];
    while (items.length < (numbers[which] as number)) items.push(read());
    return items;
  }
  return {
    counters: list(0, () => ({
      ladder: next(),
      party: next(),
      proof: next(),
      scoreMs: next(),
      failedAt: next(),
      alerted: next() === 1,
    })),
    shares: list(1, () => ({ ladder: next(), party: next(), proof: next(), until: next() })),
    holds: list(2, () => ({
      id: next(),
      role: next(),
      party: next(),
      proof: next(),
      until: next(),
      lapsed: next() === 1,
    })),
    marks: list(3, () => ({ kind: next() as Mark['kind'], party: next(), until: next() })),
  };
}
