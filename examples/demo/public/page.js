import { endCountdown, signIn } from './sign-in.js';
import { byId, showAttack, showLadders } from './views.js';

const POLL_MS = 500;
const form = document.querySelector('form');
let hasSignedIn = false;

async function call(method, path) {
  try {
    const response = await fetch(`/demo/${path}`, { method });
    const { account, attack, inspection } = await response.json();
    showAttack(attack);
    if (inspection) showLadders(inspection);
    byId('trouble').textContent = inspection
      ? ''
      : 'Redis is down, so the ladders cannot be read. Signing in still works.';
    return account;
  } catch {
    byId('trouble').textContent = 'The server did not answer.';
  }
}

async function poll() {
  await call('GET', 'state');
  setTimeout(poll, POLL_MS);
}

const account = await call('GET', 'state');
byId('demo-username').textContent = account.username;
byId('demo-password').textContent = account.password;
form.elements.username.value = account.username;

form.addEventListener('submit', async (event) => {
  event.preventDefault();
  if (await signIn(Object.fromEntries(new FormData(form)))) hasSignedIn = true;
});

byId('attack').addEventListener('click', async () => {
  // A browser that has never signed in is a stranger like any bot, and would wait with them.
  hasSignedIn ||= await signIn(account, 'The demo did that first, so that this browser is known as the owner’s.');
  if (hasSignedIn) await call('POST', 'attack');
  else byId('result').append(' No attack was started: this browser has to sign in once first.');
});

byId('stop').addEventListener('click', () => call('POST', 'stop'));

byId('reset').addEventListener('click', async () => {
  await call('POST', 'reset');
  endCountdown();
});

setTimeout(poll, POLL_MS);
