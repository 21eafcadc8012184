import { parseArgs } from 'node:util';
import type { LoginThrottle } from '@login-throttle/core';
import { type Command, type Terminal, UsageError } from '../command.ts';
import { formatJson } from '../text.ts';
import { connectByConfig, connectByEnvironment } from './connect.ts';
import { explain, nameOf } from './explain.ts';
import { askLiveThrottle } from './live-throttle.ts';
import { readSubject, type Subject } from './subject.ts';

const FLAGS = {
  account: { type: 'string' },
  'account-id': { type: 'string' },
  address: { type: 'string' },
  scope: { type: 'string' },
  config: { type: 'string' },
  name: { type: 'string' },
  'key-prefix': { type: 'string' },
  json: { type: 'boolean' },
} as const;

const OPTIONS_HELP = `  --account <name>       the name as the person types it
  --account-id <id>      instead, for an app with accountId and no --config: what that function returns
  --address <ip>         the person's IP address
  --scope <tenant>       the account's tenant, if the app uses scopes
  --config <module>      a module that exports the app's throttles or guards
  --name <name>          which throttle; without --config, the default is "login"
  --key-prefix <prefix>  without --config: the app's keyPrefix, if it has its own
  --json                 print JSON

Without --config, REDIS_URL and LOGIN_THROTTLE_SECRET must be set. Separate a list of secrets with commas.
Sentinel and Cluster need --config.`;

interface Answer {
  readonly text: string;
  readonly json: object;
}

export const inspect: Command = {
  summary: 'say why someone cannot sign in, and until when',
  help: `Usage: login-throttle inspect [--account <name>] [--address <ip>] [options]

Says how an account, an address or the two together would be treated now. It counts nothing.

${OPTIONS_HELP}`,
  run: (args, terminal) =>
    answer(args, terminal, async (throttle, subject) => {
      const inspection = await throttle.inspect(subject);
      return { text: explain(subject, inspection, Date.now()), json: inspection };
    }),
};

export const reset: Command = {
  summary: 'clear the failures of an account or an address',
  help: `Usage: login-throttle reset [--account <name>] [--address <ip>] [options]

Clears the failures of an account, an address or both, on every instance. Device tokens and known networks stay.

${OPTIONS_HELP}`,
  run: (args, terminal) =>
    answer(args, terminal, async (throttle, subject) => {
      const found = await throttle.reset(subject);
      const text = `${found ? 'Cleared the failures of' : 'Found no failures for'} ${nameOf(subject)}.`;
      return { text, json: { found } };
    }),
};

async function answer(
  args: string[],
  terminal: Terminal,
  ask: (throttle: LoginThrottle, subject: Subject) => Promise<Answer>,
): Promise<void> {
  const { values: flags, tokens } = parseArgs({ args, options: FLAGS, tokens: true });
  const given = tokens.flatMap((token) => (token.kind === 'option' ? token.name : []));
  const repeated = given.find((flag, at) => given.indexOf(flag) < at);
  if (repeated) throw new UsageError(`--${repeated} is given twice. Run the command once for each.`);
  const { config, name, 'key-prefix': keyPrefix } = flags;
  if (config !== undefined && (keyPrefix ?? flags['account-id']) !== undefined) {
    throw new UsageError('--key-prefix and --account-id are for use without --config, which knows both.');
  }
  const subject = readSubject(flags);
  const connection =
    config === undefined
      ? connectByEnvironment(terminal.env, { name, keyPrefix })
      : await connectByConfig(config, name);
  const question = { subject, byId: flags['account-id'] !== undefined, note: terminal.note };
  const { text, json } = await askLiveThrottle(connection, { ...question, ask: (live) => ask(live, subject) });
  terminal.print(flags.json ? formatJson(json) : text);
}
