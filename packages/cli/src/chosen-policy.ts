import { isDeepStrictEqual } from 'node:util';
import type { PolicyOptions } from '@login-throttle/core';
import { internalsOf, type Policy, resolvePolicy } from '@login-throttle/core/internal';
import { UsageError } from './command.ts';
import { loadConfig } from './config.ts';

/** The flags of the commands that judge a policy. */
export const POLICY_FLAGS = {
  config: { type: 'string' },
  name: { type: 'string' },
  challenge: { type: 'boolean' },
  json: { type: 'boolean' },
} as const;

export const POLICY_HELP = `  --config <module>  a module that exports your throttles, guards or options; without it, the default policy
  --name <name>      which throttle, if the module has several
  --challenge        as if the app could offer a challenge
  --json             print JSON`;

export interface ChosenPolicy {
  readonly policy: Policy;
  /** As in "the default policy, with a challenge". */
  readonly label: string;
}

export async function choosePolicy(flags: {
  config?: string;
  name?: string;
  challenge?: boolean;
}): Promise<ChosenPolicy> {
  const labelled = (whose: string, policy: Policy): ChosenPolicy => ({
    policy,
    label: `${whose}, ${policy.challenge ? 'with' : 'without'} a challenge`,
  });
  if (flags.config === undefined) {
    if (flags.name !== undefined) throw new UsageError('--name picks a throttle from --config, which was not given.');
    return labelled('the default policy', resolvePolicy({}, flags.challenge));
  }
  const { name, throttle, options } = await loadConfig(flags.config, flags.name);
  const whose = `the policy of "${name}"`;
  if (!throttle) {
    const challenge = Boolean(flags.challenge || options.challenge || options.verifyChallenge);
    return labelled(whose, resolvePolicy(options.policy, challenge));
  }
  const { policy } = internalsOf(throttle).settings;
  return labelled(whose, flags.challenge && !policy.challenge ? withChallenge(policy.options) : policy);
}

/** A challenge tightens two defaults. A finished policy has them spelled out, so they are made defaults again. */
function withChallenge({ account, service, ...rest }: PolicyOptions): Policy {
  const usual = resolvePolicy().options.account;
  const usualWaits = account && usual && isDeepStrictEqual(account.waits, usual.waits);
  return resolvePolicy(
    {
      ...rest,
      account: usualWaits ? { ...account, waits: undefined } : account,
      service: service && { ...service, enforce: undefined },
    },
    true,
  );
}
