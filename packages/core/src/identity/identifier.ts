import { fold } from './fold.ts';

export interface Account {
  /** The name that the client typed: a username, an email address or a number. */
  identifier: string | number;
  /** The tenant, where names are unique only within one. Compared exactly. */
  scope?: string | number | undefined;
}

/** An account's name and scope as text. */
export interface AccountName {
  readonly identifier: string;
  readonly scope: string | undefined;
}

const LONGEST = 1024;
const VISIBLE_ASCII = /[!-~]/;

/** Why a value cannot name an account, as the end of "The identifier …"; undefined when it can. */
export function identifierProblem(value: unknown): string | undefined {
  if (value === undefined || value === null) return 'is missing';
  const blank = (text: string): boolean => !VISIBLE_ASCII.test(text) && fold(text) === '';
  return textProblem(value) ?? (blank(String(value)) ? 'is blank' : undefined);
}

/** The same for a scope, which may be absent. */
export function scopeProblem(value: unknown): string | undefined {
  return value === undefined || value === null ? undefined : textProblem(value);
}

function textProblem(value: unknown): string | undefined {
  if (typeof value !== 'string') return Number.isFinite(value) ? undefined : 'is not a string or a number';
  return value.length > LONGEST ? 'is longer than 1,024 characters' : undefined;
}

export function readAccount({ identifier, scope }: Account): AccountName {
  const badIdentifier = identifierProblem(identifier);
  if (badIdentifier) throw invalidInput(`the identifier ${badIdentifier}`);
  const badScope = scopeProblem(scope);
  if (badScope) throw invalidInput(`the scope ${badScope}`);
  return { identifier: String(identifier), scope: String(scope ?? '') || undefined };
}

export function invalidInput(message: string): TypeError {
  return Object.assign(new TypeError(`login-throttle: ${message}`), { code: 'LOGIN_THROTTLE_INVALID_INPUT' });
}
