/**
 * A table of notes on metrics, the same one for the ESM and CommonJS builds. Both write to the same registries, and
 * with a table each they would count a throttle twice and miss each other's gauges.
 */
export function sharedNotes<Note>(topic: string): WeakMap<object, Note> {
  const tables = globalThis as Record<symbol, WeakMap<object, Note>>;
  const key = Symbol.for(`login-throttle.metrics.${topic}`);
  tables[key] ??= new WeakMap();
  return tables[key];
}
