import { type Html, html } from './html.ts';

export const STYLE: Html = html`<style>
:root {
  color-scheme: light dark;
  --page: #f5f6f8; --card: #fff; --ink: #1b2230; --soft: #5b6577; --rule: #e0e4ea;
  --guesses: #2458c5; --delayed: #a86400; --locked: #c22a3a; --met: #18753f;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #11151c; --card: #1a202a; --ink: #e6eaf0; --soft: #9aa5b5; --rule: #2e3745;
    --guesses: #7ea8ff; --delayed: #f0b350; --locked: #ff808c; --met: #62cf8f;
  }
}
body { max-width: 78rem; margin: 0 auto; padding: 2rem 1rem; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
h1 { margin: 0; font-size: 1.7rem; }
h2 { margin: 0 0 .75rem; font-size: 1.05rem; }
h2 code { margin-left: .5rem; font-size: .8rem; font-weight: 400; white-space: nowrap; }
header p { max-width: 52rem; margin: .4rem 0; }
nav { display: flex; flex-wrap: wrap; gap: .4rem; margin: 1rem 0; }
nav a { padding: .1rem .65rem; border: 1px solid var(--rule); border-radius: 1rem; background: var(--card); color: inherit; font-size: .85rem; text-decoration: none; }
section { margin: 1rem 0; padding: 1rem 1.25rem; border: 1px solid var(--rule); border-radius: .5rem; background: var(--card); }
section > div { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr)); gap: 1rem 2rem; align-items: start; }
table { width: 100%; border-collapse: collapse; font-size: .9rem; }
th, td { padding: .3rem 0 .3rem .8rem; border-bottom: 1px solid var(--rule); text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
th { font-weight: 400; }
th:first-child { padding-left: 0; text-align: left; white-space: normal; }
thead, figcaption, h2 code, .note { color: var(--soft); }
figure { margin: 0; }
figcaption { padding: .3rem 0; font-size: .85rem; }
figcaption b { margin-right: .4rem; }
svg { display: block; width: 100%; }
svg line { stroke: var(--rule); }
svg text { fill: var(--soft); font-size: 12px; }
polyline { fill: none; stroke: currentColor; stroke-width: 2; stroke-linejoin: round; }
polyline.locked { stroke-dasharray: 5 4; }
.guesses { color: var(--guesses); }
.delayed { color: var(--delayed); }
.locked, .missed, nav a.missed { color: var(--locked); }
.met { color: var(--met); }
</style>`;
