import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import GithubSlugger from 'github-slugger';
import type { Token } from 'marked';
import { expect, test } from 'vitest';
import { PAGES, ROOT, tokensOf } from './pages.ts';

function plainText(token: Token): string {
  if ('tokens' in token && token.tokens) return token.tokens.map(plainText).join('');
  return 'text' in token ? token.text : '';
}

function anchorsOf(path: string): string[] {
  const slugger = new GithubSlugger();
  return tokensOf(path).flatMap((token) => (token.type === 'heading' ? slugger.slug(plainText(token)) : []));
}

function resolves(href: string, from: string): boolean {
  const [file, anchor] = href.split('#').map(decodeURIComponent);
  const target = file ? join(dirname(from), file) : from;
  if (!existsSync(target)) return false;
  return anchor === undefined || (target.endsWith('.md') && anchorsOf(target).includes(anchor));
}

test.each(PAGES)('every relative link and anchor of %s resolves', (page) => {
  const path = join(ROOT, page);
  const relativeLinks = tokensOf(path)
    .flatMap((token): string[] => (token.type === 'link' || token.type === 'image' ? [token.href] : []))
    .filter((href) => !URL.canParse(href));

  expect(relativeLinks.filter((href) => !resolves(href, path))).toEqual([]);
});

test('a link to a missing file or heading is noticed', () => {
  const from = join(ROOT, 'docs/core.md');

  expect(resolves('options.md#options', from)).toBe(true);
  expect(['nowhere.md', 'options.md#nowhere', '#options'].filter((href) => resolves(href, from))).toEqual([]);
});
