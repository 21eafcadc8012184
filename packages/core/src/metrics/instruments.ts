import { Counter, Gauge, Histogram, type Registry } from 'prom-client';
import { sharedNotes } from './notes.ts';

/** The registry of prom-client or of `@prometheus-io/client`. */
export interface MetricsRegistry {
  registerMetric(metric: never): void;
  getSingleMetric(name: string): unknown;
}

type Labels = Readonly<Record<string, string>>;

export interface Definition {
  readonly name: string;
  readonly help: string;
}

/** What each gauge reads at a scrape, by the name of the throttle or limiter. */
const readers = sharedNotes<Map<string, (() => number)[]>>('readers');
/** The names for which each histogram has been zeroed. Zeroing again would lose what a namesake has observed. */
const zeroed = sharedNotes<Set<string>>('zeroed');

/**
 * Makes the series of one throttle or limiter. Each is there from zero, so that `increase()` sees its first event.
 * Namesakes add up.
 */
export class Instruments {
  readonly #registry: MetricsRegistry;
  readonly #prefix: string;
  readonly #label: string;
  readonly #owner: string;

  constructor(registry: MetricsRegistry, prefix: string, label: 'throttle' | 'limiter', owner: string) {
    this.#registry = registry;
    this.#prefix = prefix;
    this.#label = label;
    this.#owner = owner;
  }

  counter(definition: Definition, labels: Labels = {}): () => void {
    const all = { [this.#label]: this.#owner, ...labels };
    const counter = this.#shared(definition, Object.keys(all), (config) => new Counter(config));
    counter.inc(all, 0);
    return () => counter.inc(all);
  }

  /** One counter for each value of a label. */
  counters<Value extends string>(
    definition: Definition,
    label: string,
    values: readonly Value[],
    labels: Labels = {},
  ): Record<Value, () => void> {
    const entries = values.map((value) => [value, this.counter(definition, { ...labels, [label]: value })]);
    return Object.fromEntries(entries);
  }

  histogram(definition: Definition, buckets: number[]): (value: number) => void {
    const labels = { [this.#label]: this.#owner };
    const histogram = this.#shared(definition, [this.#label], (config) => new Histogram({ ...config, buckets }));
    const owners = zeroed.get(histogram) ?? new Set();
    if (!owners.has(this.#owner)) histogram.zero(labels);
    zeroed.set(histogram, owners.add(this.#owner));
    return (value) => histogram.observe(labels, value);
  }

  gauge(definition: Definition, read: () => number): void {
    const label = this.#label;
    function collect(this: Gauge): void {
      for (const [owner, reads] of readers.get(this) ?? []) {
        this.set({ [label]: owner }, 0);
        for (const one of reads) this.inc({ [label]: owner }, one());
      }
    }
    const gauge = this.#shared(definition, [label], (config) => new Gauge({ ...config, collect }));
    const byOwner = readers.get(gauge) ?? new Map<string, (() => number)[]>();
    readers.set(gauge, byOwner.set(this.#owner, [...(byOwner.get(this.#owner) ?? []), read]));
  }

  #shared<Metric>(
    { name: suffix, help }: Definition,
    labelNames: string[],
    create: (config: Definition & { labelNames: string[]; registers: Registry[] }) => Metric,
  ): Metric {
    const name = `${this.#prefix}_${suffix}`;
    const existing = this.#registry.getSingleMetric(name) as Metric | undefined;
    return existing ?? create({ name, help, labelNames, registers: [this.#registry as Registry] });
  }
}
