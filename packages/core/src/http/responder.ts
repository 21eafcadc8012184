import type { Framework, Warn } from './framework.ts';
import type { GuardSettings } from './options.ts';
import { bodyOf, headersOf, type ThrottleReply } from './replies.ts';
import { httpWarnings } from './warnings.ts';

export type Responder<Req, Res> = (req: Req, res: Res, reply: ThrottleReply) => void | Promise<void>;

/** Sends the throttle's replies, through the app's `respond` if it has one. */
export function createResponder<Req, Res>(
  respond: GuardSettings<Req, Res>['respond'],
  framework: Framework<Req, Res>,
  warn: Warn<Req>,
): Responder<Req, Res> {
  const sendDefault: Responder<Req, Res> = (_req, res, reply) => {
    // Something else, such as a time-out, may have answered while the request waited.
    if (framework.rawResponse(res).headersSent) return;
    framework.prepare(res, reply.status, headersOf(reply));
    framework.send(res, bodyOf(reply));
  };
  if (!respond) return sendDefault;

  return async (req, res, reply) => {
    try {
      framework.prepare(res, reply.status, headersOf(reply));
      if ((await respond(req, res, reply)) !== false) return;
    } catch {
      warn(httpWarnings.callbackFailed('respond', 'the default reply was sent'), req);
      // Half a reply cannot be replaced, and must not be left hanging.
      const raw = framework.rawResponse(res);
      if (raw.headersSent && !raw.writableEnded) raw.destroy();
    }
    sendDefault(req, res, reply);
  };
}
