import { readFileSync } from 'node:fs';
import { DEMO_ACCOUNT } from '../shared/users.js';
import { createBotnet } from './botnet.js';

/**
 * The demo page and what it calls, for either framework. Leave this out of a real app: it shows anyone the ladders of
 * the demo account, and lets anyone reset them.
 */
export function demoRoutes(throttle) {
  const botnet = createBotnet(throttle);
  const identifier = DEMO_ACCOUNT.username;

  async function state(address) {
    // Inspecting fails while Redis is down, though signing in goes on.
    const inspection = await throttle.inspect({ identifier, address }).catch(() => undefined);
    return { account: DEMO_ACCOUNT, attack: botnet.status(), inspection };
  }

  async function reset(address) {
    botnet.clear();
    await throttle.reset({ identifier, address });
  }

  const json = (method, path, action) => ({
    method,
    path,
    type: 'application/json',
    async body(address) {
      await action?.(address);
      return JSON.stringify(await state(address));
    },
  });

  return [
    file('/', 'index.html', 'text/html'),
    file('/demo/style.css', 'style.css', 'text/css'),
    ...['page.js', 'sign-in.js', 'views.js'].map((name) => file(`/demo/${name}`, name, 'text/javascript')),
    json('get', '/demo/state'),
    json('post', '/demo/attack', botnet.start),
    json('post', '/demo/stop', botnet.stop),
    json('post', '/demo/reset', reset),
  ];
}

function file(path, name, type) {
  const text = readFileSync(new URL(`public/${name}`, import.meta.url), 'utf8');
  return { method: 'get', path, type, body: () => text };
}
