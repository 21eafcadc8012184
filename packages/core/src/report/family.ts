/** Registered, so that the ESM and CommonJS builds recognise each other's families. */
const FAMILY: unique symbol = Symbol.for('login-throttle.family');

/** The throttles and limiters that a plugin's routes make. Some appear only at a route's first request. */
export class Family {
  readonly #members = new Set<object>();
  readonly #watchers: ((member: object) => void)[] = [];

  add(member: object): void {
    if (this.#members.has(member)) return;
    this.#members.add(member);
    for (const watcher of this.#watchers) watcher(member);
  }

  /** Calls `watcher` with every member, present and future. */
  watch(watcher: (member: object) => void): void {
    this.#watchers.push(watcher);
    for (const member of this.#members) watcher(member);
  }

  /** Makes `head` stand for the whole family in `collectMetrics`. */
  belongTo(head: object): void {
    Object.defineProperty(head, FAMILY, { value: this });
  }
}

export function familyOf(head: object): Family | undefined {
  return (head as { [FAMILY]?: Family })[FAMILY];
}
