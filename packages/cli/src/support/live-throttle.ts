import { createLoginThrottle, type LoginThrottle, type LoginThrottleOptions } from '@login-throttle/core';
import { type Announcement, internalsOf } from '@login-throttle/core/internal';
import { SILENT } from '../silent.ts';
import type { Connection } from './connect.ts';
import type { Subject } from './subject.ts';

export interface Question<Answer> {
  readonly subject: Subject;
  /** The identifier is a name as typed, and not yet the result of the app's `accountId`. */
  readonly typed: boolean;
  ask(throttle: LoginThrottle): Promise<Answer>;
}

/** The app's own deadline suits a warm connection, and this one has yet to be made. */
const STORE_TIMEOUT_MS = 5000;

/**
 * Puts a question to a twin of the running app's throttle. Records are found by keyed pseudonyms, so a look in the
 * wrong place would simply find nothing. Each way of looking in the wrong place is therefore an error here.
 */
export async function askLiveThrottle<Answer>(connection: Connection, question: Question<Answer>): Promise<Answer> {
  const opened: LoginThrottle[] = [];
  const open = (more: LoginThrottleOptions = {}): LoginThrottle => {
    const throttle = createLoginThrottle({
      ...connection.options,
      ...more,
      storeTimeout: STORE_TIMEOUT_MS,
      logger: SILENT,
    });
    opened.push(throttle);
    return throttle;
  };
  try {
    const { accountId: appHasIds, ...settings } = await announcementOf(open());
    if (question.typed) checkAccountIds(appHasIds, connection.options.accountId !== undefined);
    return await askByRightName(open(settings), question);
  } catch (error) {
    const trouble = (error as { code?: unknown }).code === 'LOGIN_THROTTLE_STORE_DOWN' && connection.trouble?.();
    throw trouble ? new Error(`Redis is unavailable (${trouble})`) : error;
  } finally {
    await Promise.all(opened.map((throttle) => throttle.close()));
    connection.close?.();
  }
}

async function announcementOf(probe: LoginThrottle): Promise<Announcement> {
  const { announced, settings } = internalsOf(probe);
  const announcement = await announced();
  if (announcement) return announcement;
  throw new Error(
    `No app has used this Redis with this secret, the name "${settings.name}" and the key prefix ` +
      `"${settings.keyPrefix}". One of the four is wrong, or the app has not had a login attempt yet.`,
  );
}

function checkAccountIds(appHasIds: boolean, weHaveIds: boolean): void {
  if (appHasIds === weHaveIds) return;
  throw new Error(
    appHasIds
      ? 'The app counts accounts by what its accountId function returns. Give a --config that has that function, ' +
          'or give its result with --account-id.'
      : 'The config has an accountId function and the running app has none, so they name accounts differently.',
  );
}

async function askByRightName<Answer>(throttle: LoginThrottle, { subject, ask }: Question<Answer>): Promise<Answer> {
  let failed = false;
  throttle.on('warning', ({ code }) => {
    failed ||= code === 'LOGIN_THROTTLE_ACCOUNT_ID_FAILED';
  });
  // A read goes first, so that nothing is reset under a name that `accountId` could not translate.
  await throttle.inspect(subject);
  const answer = failed ? undefined : await ask(throttle);
  if (failed) throw new Error("The config's accountId function threw or hung, so the account could not be looked up.");
  return answer as Answer;
}
