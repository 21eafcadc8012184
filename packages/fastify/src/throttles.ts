import { isDeepStrictEqual } from 'node:util';
import type { LoginThrottle } from '@login-throttle/core';
import { optionError, resolvePolicy, throttleFor, throttleOptionsIn } from '@login-throttle/core/internal';
import type { LoginThrottlePluginOptions as Options } from './options.ts';
import { dotted, pathOf, routeName } from './route-name.ts';

interface Entry {
  readonly throttle: LoginThrottle;
  /** What it was made from. Absent for a ready throttle, which is the app's to close. */
  readonly recipe: object | undefined;
}

/** The plugin's throttle and those that routes ask for, one for each name. */
export class Throttles {
  readonly main: LoginThrottle;
  readonly #inherited: Options;
  readonly #byName = new Map<string, Entry>();

  constructor(options: Options) {
    this.#inherited = options;
    this.main = this.#add(options);
  }

  forRoute(url: string, own: Options): LoginThrottle {
    if (own.throttle !== undefined) return this.#add(own);
    const { name, ...changes } = throttleOptionsIn(own);
    const [changed] = Object.keys(changes);
    const existing = this.#byName.get(name ?? this.main.name);
    if (existing && !changed) return existing.throttle;

    if (this.#inherited.throttle !== undefined) {
      throw optionError(`route ${url} cannot inherit from the plugin's ready "throttle"; give it a "throttle" too`);
    }
    // Counters of its own would go unnoticed, and `passwordChanged` or `reset` would miss them.
    if (name === undefined && changes.policy === undefined) {
      throw optionError(`route ${url} sets option "${changed}", which needs a "name"; or set it on the plugin`);
    }
    const { verifyChallenge } = { ...this.#inherited, ...own };
    return this.#add({ ...this.#inherited, ...changes, verifyChallenge, name: name ?? this.#nameFor(url) });
  }

  async close(): Promise<void> {
    await Promise.all([...this.#byName.values()].map(({ throttle, recipe }) => recipe && throttle.close()));
  }

  #add(options: Options): LoginThrottle {
    const ready = options.throttle === undefined ? undefined : throttleFor(options);
    const recipe = ready ? undefined : recipeOf(options);
    const name = ready?.name ?? options.name;
    const existing = name === undefined ? undefined : this.#byName.get(name);
    if (existing) {
      if (ready ? ready === existing.throttle : isDeepStrictEqual(recipe, existing.recipe)) return existing.throttle;
      throw optionError(`the throttle "${name}" is given two different policies or settings; give each its own "name"`);
    }
    const throttle = ready ?? throttleFor(options);
    this.#byName.set(throttle.name, { throttle, recipe });
    return throttle;
  }

  #nameFor(url: string): string {
    const path = pathOf(url);
    return routeName(this.main.name + dotted(path), `${this.main.name} ${path}`);
  }
}

/** Comparable: two ways of writing one policy give the same recipe. */
function recipeOf(options: Options): object {
  const {
    name: _name,
    policy,
    challenge = options.verifyChallenge !== undefined,
    ...rest
  } = throttleOptionsIn(options);
  return { ...rest, challenge, policy: resolvePolicy(policy, challenge).options };
}
