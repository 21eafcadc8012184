export interface Setting {
  readonly redisPort: number;
  readonly rounds: number;
}

/** What was measured, our figure, what it is set against, that one's figure, and the ratio of the two. */
export type Row = [work: string, ours: string, against: string, theirs: string, ratio: string];

/** Runs every measurement once a round, starting with another each time, so that drift falls on all alike. */
export async function alternate<Name extends string, Result>(
  rounds: number,
  measurements: Record<Name, () => Promise<Result>>,
): Promise<Record<Name, Result[]>> {
  const names = Object.keys(measurements) as Name[];
  const results = Object.fromEntries(names.map((name) => [name, [] as Result[]])) as Record<Name, Result[]>;
  for (let round = 0; round < rounds; round += 1) {
    for (const at of names.keys()) {
      const name = names[(at + round) % names.length] as Name;
      results[name].push(await measurements[name]());
    }
  }
  return results;
}

export function quantile(values: readonly number[], part: number): number {
  const sorted = values.toSorted((one, other) => one - other);
  return sorted[Math.ceil(part * sorted.length) - 1] as number;
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

const show = (value: number): string => value.toLocaleString('en-US', { maximumSignificantDigits: 3 });

/** The ratio is taken within each round, and shown as its median and range. */
export function compare(work: string, ours: readonly number[], against: string, theirs: readonly number[]): Row {
  const ratios = ours.map((value, round) => value / (theirs[round] as number));
  const [middle, least, most] = [median(ratios), Math.min(...ratios), Math.max(...ratios)].map((ratio) =>
    ratio.toFixed(2),
  );
  return [work, show(median(ours)), against, show(median(theirs)), `${middle} (${least} to ${most})`];
}
