export const byId = (id) => document.getElementById(id);

const mark = (className) => Object.assign(document.createElement('i'), { className });

export function showAttack({ running, bots, seconds, timeline }) {
  const total = (kind) => timeline.reduce((sum, second) => sum + second[kind], 0);
  byId('attack').hidden = running;
  byId('stop').hidden = !running;
  byId('attack-note').textContent = `${bots} bots guess for ${seconds} seconds, inside the server's own process.`;
  byId('sent').textContent = total('refused') + total('checked');
  byId('refused').textContent = total('refused');
  byId('checked').textContent = total('checked');
  byId('duration').textContent = `${seconds} s`;
  byId('timeline').replaceChildren(
    ...Array.from({ length: seconds }, (_, at) => {
      if (!timeline[at]) return mark('');
      return mark(timeline[at].checked > 0 ? 'checked' : 'refused');
    }),
  );
}

export function showLadders({ network, ladders, retryAfterMs }) {
  const highest = (matches) => ladders.filter(matches).sort((one, other) => other.score - one.score)[0];
  // A reading names its network by the start of the pseudonym.
  const isOurs = (client) => network?.startsWith(client.network);
  const rows = {
    account: highest(({ ladder }) => ladder === 'account'),
    bot: highest(({ client }) => client?.kind === 'network' && !isOurs(client)),
    network: { ...highest(({ client }) => client?.kind === 'network' && isOurs(client)), retryAfterMs },
    device: highest(({ client }) => client?.kind === 'device'),
  };
  // A bot answers to the account's ladder as well as its own, and the longer wait applies.
  rows.bot &&= { ...rows.bot, retryAfterMs: Math.max(rows.bot.retryAfterMs, rows.account?.retryAfterMs ?? 0) };
  for (const [name, reading] of Object.entries(rows)) showLadder(byId(`ladder-${name}`), reading);
}

function showLadder(row, { score = 0, free = 0, retryAfterMs = 0 } = {}) {
  const steps = Array.from({ length: Math.ceil(score) }, (_, step) => mark(step < free ? 'free' : 'costly'));
  row.querySelector('.steps').replaceChildren(...(steps.length > 0 ? steps : ['no failures']));
  row.querySelector('.wait').textContent = retryAfterMs > 0 ? `wait ${Math.ceil(retryAfterMs / 1000)} s` : 'open';
  row.classList.toggle('blocked', retryAfterMs > 0);
}
