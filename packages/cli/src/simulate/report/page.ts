import { formatNumber } from '../../text.ts';
import { formatTarget, formatValue } from '../figure.ts';
import { type Html, html } from './html.ts';
import { type Line, plot } from './plot.ts';
import { describeRun, describeTargets, type Report, type ScenarioReport } from './report.ts';
import { STYLE } from './style.ts';

/** One file that needs no script and no network. */
export function renderPage(report: Report): string {
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>login-throttle: simulated traffic</title>
${STYLE}
<header>
  <h1>Who gets through, and who has to wait</h1>
  <p>${describeRun(report)} <b>${describeTargets(report)}</b></p>
  <p class="note">A <b class="guesses">guess</b> is an attacker's request that reached the password check. An honest
  session is <b class="delayed">delayed</b> if it met any wait or challenge, and <b class="locked">locked out</b> if the
  person knew the password and would have waited over two minutes. Plots show running totals, each on its own scale.</p>
  <nav>${report.scenarios.map(link)}</nav>
</header>
<main>${report.scenarios.map(section)}</main>
</html>
`.markup;
}

function link({ id, figures }: ScenarioReport): Html {
  const missed = figures.some(({ met }) => met === false);
  return missed ? html`<a href="#${id}" class="missed">✗ ${id}</a>` : html`<a href="#${id}">${id}</a>`;
}

function section({ id, title, durationMs, attackRequests, sessions, figures, totals }: ScenarioReport): Html {
  const attack: Line[] = [{ kind: 'guesses', label: 'guesses admitted', totals: totals.guesses }];
  const people: Line[] = [
    { kind: 'delayed', label: 'delayed', totals: totals.delayed },
    { kind: 'locked', label: 'locked out', totals: totals.lockedOut },
  ];
  return html`
<section id="${id}">
  <h2>${title} <code>${id}</code></h2>
  <div>
    <table>
      <thead><tr><th>figure</th><th>result</th><th>target</th></tr></thead>
      <tbody>${figures.map(row)}</tbody>
    </table>
    ${attackRequests > 0 && plot(attack, `of ${formatNumber(attackRequests)} requests`, durationMs)}
    ${sessions > 0 && plot(people, `of ${formatNumber(sessions)} sessions`, durationMs)}
  </div>
</section>`;
}

function row(figure: ScenarioReport['figures'][number]): Html {
  const [verdict, mark] = figure.met ? ['met', '✓'] : ['missed', '✗'];
  const target = figure.target
    ? html`<span class="${verdict}" title="${verdict}">${formatTarget(figure)} ${mark}</span>`
    : '';
  return html`<tr><th scope="row">${figure.label}</th><td><b>${formatValue(figure)}</b></td><td>${target}</td></tr>`;
}
