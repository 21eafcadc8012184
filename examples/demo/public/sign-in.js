const button = document.getElementById('sign-in');
const result = document.getElementById('result');
let countdown;

/** Posts to the real login route and shows its answer. Resolves to whether it let us in. */
export async function signIn(credentials, remark = '') {
  endCountdown();
  button.disabled = true;
  try {
    const response = await fetch('/login', {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(credentials),
    });
    const retryAfter = Number(response.headers.get('retry-after'));
    if (response.ok) show('good', `Signed in as ${(await response.json()).username}. ${remark}`);
    else if (retryAfter > 0) startCountdown(retryAfter);
    else if (response.status === 401) show('bad', 'Wrong username or password.');
    else show('bad', (await response.json()).detail ?? `The server answered ${response.status}.`);
    return response.ok;
  } catch {
    show('bad', 'The server did not answer.');
    return false;
  } finally {
    button.disabled = countdown !== undefined;
  }
}

export function endCountdown() {
  clearInterval(countdown);
  countdown = undefined;
  button.disabled = false;
  button.textContent = 'Sign in';
  show('', '');
}

function startCountdown(retryAfter) {
  // Against a deadline, since a background tab's timers run late.
  const deadline = Date.now() + retryAfter * 1000;
  function tick() {
    const secondsLeft = Math.ceil((deadline - Date.now()) / 1000);
    if (secondsLeft > 0) button.textContent = `Try again in ${secondsLeft} s`;
    else endCountdown();
  }
  show('wait', `Too many attempts (Retry-After: ${retryAfter}).`);
  countdown = setInterval(tick, 100);
  tick();
}

function show(tone, text) {
  result.className = tone;
  result.textContent = text.trim();
}
