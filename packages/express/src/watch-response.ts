import { copyHeaders, onHead, uniformHeaders } from '@login-throttle/core/internal';
import type { Response } from 'express';
import { type Attempt, type Method, type Output, postpone, replace, type Sink } from './held-output.ts';

/**
 * Reads the outcome from the handler's first output, and holds back or replaces a failure. Middleware such as
 * express-session and compression wraps the same methods, before or after the guard.
 */
export function watchResponse(res: Response, attempt: Attempt, doubtful: () => boolean): void {
  const output = res as unknown as Output;
  const { writeHead, write, end, flushHeaders } = output;
  const beneath: Output = { writeHead, write, end, flushHeaders };
  const headersBefore = copyHeaders(res.getHeaders());
  const bareText = watchForBareText(res);
  let answered = false;
  let replaced = false;
  let sink: Sink | undefined;

  onHead(res, () => {
    if (answered) return !replaced;
    answered = true;
    const hold = attempt.answerAtHead({ bareText: bareText(), doubtful: doubtful() });
    if (hold?.uniform) {
      replaced = true;
      sink = replace(res, beneath, hold, uniformHeaders(headersBefore, copyHeaders(res.getHeaders())), attempt);
    } else if (hold) {
      // Writing the head sends nothing by itself, so only the body has to wait.
      sink = postpone(res, beneath, hold, () => {
        sink = undefined;
      });
    }
    return !replaced;
  });

  for (const method of ['write', 'end', 'flushHeaders'] as const) {
    output[method] = (...args) => {
      // Through the outermost wrapper, so that a session cookie which is set at the last moment is set.
      if (!answered && !res.headersSent) writeImplicitHead(res, method, args);
      if (!sink) return beneath[method].apply(res, args);
      sink(method, args);
      return method === 'end' ? res : true;
    };
  }
}

/** Express labels even `res.send(token)` as HTML, which must not make it a page. */
function watchForBareText(res: Response): () => boolean {
  const { send } = res;
  let body: unknown;
  res.send = function noteBody(this: Response, ...args): Response {
    body = args.at(-1);
    return send.apply(this, args);
  };
  return () => typeof body === 'string' && !body.includes('<');
}

function writeImplicitHead(res: Response, method: Method, [chunk, encoding]: unknown[]): void {
  // Node notes the length of a body that comes all at once; without it the reply would turn chunked.
  if (method === 'end') {
    const body = typeof chunk === 'string' || chunk instanceof Uint8Array ? chunk : '';
    const length = Buffer.byteLength(body, typeof encoding === 'string' ? (encoding as BufferEncoding) : undefined);
    Object.assign(res, { _contentLength: length });
  }
  res.writeHead(res.statusCode);
}
