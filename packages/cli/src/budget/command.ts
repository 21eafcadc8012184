import { parseArgs } from 'node:util';
import { markdownTable } from 'markdown-table';
import { choosePolicy, POLICY_FLAGS, POLICY_HELP } from '../chosen-policy.ts';
import type { Command } from '../command.ts';
import { formatDuration, formatJson, formatNumber } from '../text.ts';
import { type Budget, budgetOf } from './budget.ts';

export const budget: Command = {
  summary: 'print the most guesses that a policy allows',
  help: `Usage: login-throttle budget [options]

Prints the most wrong guesses that each kind of attacker can make in any hour, day and year, however he times them.

${POLICY_HELP}`,

  async run(args, terminal) {
    const { values: flags } = parseArgs({ args, options: POLICY_FLAGS });
    const { policy, label } = await choosePolicy(flags);
    const figures = budgetOf(policy);
    terminal.print(
      flags.json ? formatJson({ policy: label, challenge: policy.challenge, ...figures }) : describe(label, figures),
    );
  },
};

function describe(policy: string, { attackers, credit, longestWaitMs, asvs }: Budget): string {
  const count = (guesses: number): string => (guesses === Infinity ? 'unlimited' : formatNumber(guesses));
  const rows = attackers.map(({ label, hour, day, year }) => [label, ...[hour, day, year].map(count)]);
  const earnings = credit.map(
    ({ ladder, earned, bank }) => `  ${formatNumber(earned)} on ${ladder}, which can save up ${formatNumber(bank)}`,
  );
  return [
    `The most wrong guesses under ${policy}:`,
    '',
    markdownTable([['attacker', 'hour', 'day', 'year'], ...rows], { align: ['l', 'r', 'r', 'r'] }),
    '',
    ...(credit.length > 0
      ? ['On top of that, each account that signs in earns a credit once a day:', ...earnings]
      : []),
    `Longest wait: ${longestWaitMs > 0 ? formatDuration(longestWaitMs) : 'none'}.`,
    `OWASP ASVS 4.0 2.2.1, at most ${asvs.limit} failures an hour on one account: ${asvs.met ? 'met' : 'NOT met'} ` +
      `(strangers: ${count(asvs.failuresPerHour)}).`,
  ].join('\n');
}
