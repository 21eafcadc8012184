import { createLoginThrottle } from '@login-throttle/core';
import { internalsOf, type Policy } from '@login-throttle/core/internal';
import { SILENT } from '../silent.ts';

export interface LoginRequest {
  readonly identifier: string;
  readonly address: string;
  /** Whether the verifier would accept it. A defence may look only after it has admitted the request. */
  readonly correct: boolean;
  readonly deviceToken?: string | undefined;
  /** The request carries the proof of a solved challenge. */
  readonly solved?: boolean | undefined;
}

export type Reply =
  | { readonly admitted: true; readonly deviceToken?: string | undefined }
  | { readonly admitted: false; readonly retryAfterMs: number; readonly challenge?: boolean };

/** Whatever stands before the verifier. Scenarios know nothing else of it, so any limiter can be put through them. */
export interface Defence {
  /** Decides one request and, if it is admitted, records its outcome. */
  login(request: LoginRequest): Promise<Reply>;
  passwordChanged?(identifier: string): Promise<void>;
  close?(): Promise<void>;
}

export interface Surroundings {
  /** The virtual clock, in milliseconds since the epoch. */
  now(): number;
  /** Tells the operator that the service as a whole is under attack. */
  alert(): void;
}

export type DefenceFactory = (surroundings: Surroundings) => Defence;

/** Fixed, so that a seed gives the same run down to the pseudonyms. It protects nothing. */
const SECRET = 'a secret for simulated traffic and nothing else';

/** The real core, in memory. */
export function throttleDefence({ options, challenge }: Pick<Policy, 'options' | 'challenge'>): DefenceFactory {
  return ({ now, alert }) => {
    const throttle = createLoginThrottle({
      policy: options,
      challenge,
      now,
      secret: SECRET,
      // Like Redis, the store must not forget anything for want of room.
      memoryLimit: 2 ** 32,
      logger: SILENT,
    });
    // Public listeners hear of alerts on a later turn of the real event loop, by when the virtual clock has moved on.
    internalsOf(throttle).reporter.on('alert', ({ kind }) => kind === 'service' && alert());
    return {
      async login({ identifier, address, correct, deviceToken, solved }) {
        const challengePassed = solved ? () => true : undefined;
        const attempt = await throttle.begin({ identifier, address, deviceToken, challengePassed });
        if (!attempt.allowed)
          return { admitted: false, retryAfterMs: attempt.retryAfterMs, challenge: attempt.challenge };
        if (correct) return { admitted: true, deviceToken: (await attempt.succeed()).deviceToken };
        await attempt.fail();
        return { admitted: true };
      },
      passwordChanged: (identifier) => throttle.passwordChanged({ identifier }),
      close: () => throttle.close(),
    };
  };
}
