import type { OutgoingHttpHeaders } from 'node:http';
import type { RefusedAttempt } from '../throttle/types.ts';

/** One of the throttle's replies, as `respond` is told of it. */
export interface ThrottleReply {
  readonly kind: 'refused' | 'failed' | 'malformed' | 'unavailable';
  readonly status: number;
  /** In seconds, when the kind is `'refused'` or `'unavailable'`. */
  readonly retryAfter: number | undefined;
  /** Passing a challenge would lift this refusal. */
  readonly challenge: boolean;
  /** An English sentence that holds nothing the client sent. */
  readonly detail: string;
}

export const PROBLEM_JSON = 'application/problem+json';

const TITLES: Readonly<Record<ThrottleReply['kind'], string>> = {
  malformed: 'Bad Request',
  failed: 'Unauthorized',
  refused: 'Too Many Requests',
  unavailable: 'Service Unavailable',
};

export function malformed(detail: string): ThrottleReply {
  return { kind: 'malformed', status: 400, retryAfter: undefined, challenge: false, detail };
}

export function failed(): ThrottleReply {
  return { kind: 'failed', status: 401, retryAfter: undefined, challenge: false, detail: 'The credentials are wrong.' };
}

export function refused({ retryAfterMs, unavailable }: RefusedAttempt, challenge: boolean): ThrottleReply {
  const retryAfter = Math.max(1, Math.ceil(retryAfterMs / 1000));
  return unavailable
    ? { kind: 'unavailable', status: 503, retryAfter, challenge, detail: 'Signing in is unavailable for now.' }
    : { kind: 'refused', status: 429, retryAfter, challenge, detail: 'Too many attempts. Try again later.' };
}

/** The headers that hold however the body is rendered. */
export function headersOf({ retryAfter }: ThrottleReply): OutgoingHttpHeaders {
  return retryAfter === undefined
    ? { 'cache-control': 'no-store' }
    : { 'cache-control': 'no-store', 'retry-after': String(retryAfter) };
}

/** A problem document (RFC 9457). */
export function bodyOf({ kind, status, detail, retryAfter, challenge }: ThrottleReply): string {
  return JSON.stringify({ title: TITLES[kind], status, detail, retryAfter, challenge: challenge || undefined });
}

/**
 * The headers of the uniform 401: those from before the handler ran, since any that it set may tell a known name
 * from an unknown one. Its cookies stay, or sessions would break, and so does a challenge that makes a browser ask.
 */
export function uniformHeaders(before: OutgoingHttpHeaders, after: OutgoingHttpHeaders): OutgoingHttpHeaders {
  const asked = after['www-authenticate'];
  return {
    ...before,
    'set-cookie': after['set-cookie'],
    'www-authenticate': /^(basic|digest)\b/i.test(String(asked)) ? asked : (before['www-authenticate'] ?? 'Form'),
  };
}
