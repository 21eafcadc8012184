/**
 * Rejects if `work` throws, rejects or takes longer than `limitMs`. The work itself goes on.
 *
 * After a stall, timers fire before sockets are read. The verdict waits for one more read, so that a reply which came
 * in time is not taken for a late one.
 */
export function within<Value>(limitMs: number, work: () => Value | PromiseLike<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const pending = Promise.resolve(work());
    const giveUp = (): void => reject(Object.assign(new Error(`no answer in ${limitMs} ms`), { name: 'TimeoutError' }));
    const timer = setTimeout(() => setImmediate(giveUp), limitMs);
    pending.then(resolve, reject).then(() => clearTimeout(timer));
  });
}
