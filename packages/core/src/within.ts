const TICKS = 5;

/**
 * Rejects if `work` throws, rejects or takes longer than `limitMs`. The work itself goes on. `leftMs` tells it how much
 * time it is sure to have left.
 *
 * A stalled event loop, as with a synchronous password hash, is not the work's fault. So time is counted in ticks, of
 * which a stall of any length takes one, and the verdict waits until the sockets have been read once more.
 */
export function within<Value>(
  limitMs: number,
  work: (leftMs: () => number) => Value | PromiseLike<Value>,
): Promise<Value> {
  return new Promise((resolve, reject) => {
    const tickMs = limitMs / TICKS;
    let ticksLeft = TICKS;
    const pending = Promise.resolve(work(() => Math.floor(Math.max(0, ticksLeft - 1) * tickMs)));
    const giveUp = (): void => reject(Object.assign(new Error(`no answer in ${limitMs} ms`), { name: 'TimeoutError' }));
    const timer = setInterval(() => {
      ticksLeft -= 1;
      if (ticksLeft > 0) return;
      clearInterval(timer);
      setImmediate(giveUp);
    }, tickMs);
    pending.then(resolve, reject).then(() => clearInterval(timer));
  });
}
