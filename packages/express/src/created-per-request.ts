/** For the whole process, since each such middleware has a reporter of its own and would warn afresh. */
const told = new Set<string>();

/**
 * Call this when middleware is created, and the result on each request. That is true once for each `kind`, if the
 * middleware was created for the request: none can arrive in the tick in which an app is set up.
 */
export function watchCreation(kind: string): () => boolean {
  let inFirstTick = true;
  queueMicrotask(() => {
    inFirstTick = false;
  });
  return () => inFirstTick && !told.has(kind) && Boolean(told.add(kind));
}
