import type { AdmittedAttempt, AttemptRequest, LoginThrottle } from '@login-throttle/core';

/** Begins an attempt that has to be admitted. */
export async function admit(throttle: LoginThrottle, request: AttemptRequest): Promise<AdmittedAttempt> {
  const attempt = await throttle.begin(request);
  if (!attempt.allowed) throw new Error(`${request.identifier} was refused: ${JSON.stringify(attempt)}`);
  return attempt;
}

/** Sends wrong passwords one after another, and gives the number that reached the verifier. */
export async function guess(
  throttle: LoginThrottle,
  times: number,
  request: AttemptRequest = { identifier: 'alice', address: '192.0.2.1' },
): Promise<number> {
  let verified = 0;
  for (let sent = 0; sent < times; sent++) {
    const attempt = await throttle.begin(request);
    if (!attempt.allowed) continue;
    verified++;
    await attempt.fail();
  }
  return verified;
}
