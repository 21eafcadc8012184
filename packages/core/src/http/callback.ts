/** Stands for the result of a callback that threw, or that gave a promise where an answer is needed at once. */
export const FAILED: unique symbol = Symbol('failed');

/** Calls one of the app's functions. Clients choose its input, so a throw must not become a 500 or a way past. */
export function callSafely<Args extends unknown[], Result>(
  callback: (...args: Args) => Result,
  ...args: Args
): Result | typeof FAILED {
  try {
    const result = callback(...args);
    if (!(result instanceof Promise)) return result;
    // Left alone, its rejection would end the process.
    result.catch(() => {});
    return FAILED;
  } catch {
    return FAILED;
  }
}
