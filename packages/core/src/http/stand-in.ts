/**
 * `target` with some members replaced. A response that is being held stays muted for the handler, which may try to
 * answer again; the reply that does leave goes through a stand-in that has the working methods.
 */
export function standIn<Target extends object>(target: Target, members: Partial<Target>): Target {
  return new Proxy(target, {
    get: (_, key, proxy) => Reflect.get(Object.hasOwn(members, key) ? members : target, key, proxy),
  });
}

/** Hides a getter of the prototype behind `true`, and returns the function that uncovers it. */
export function pretend<Target extends object>(target: Target, flag: keyof Target): () => void {
  Object.defineProperty(target, flag, { value: true, configurable: true });
  return () => Reflect.deleteProperty(target, flag);
}
