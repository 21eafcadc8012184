import type { OutgoingHttpHeaders } from 'node:http';
import { type Hold, pretend, type RouteAttempt, setHeaders, standIn } from '@login-throttle/core/internal';
import type { Request, Response } from 'express';

export type Attempt = RouteAttempt<Request, Response>;
export type Method = 'write' | 'end' | 'flushHeaders';
export type Output = Record<Method | 'writeHead', (...args: unknown[]) => unknown>;
/** What becomes of the handler's output. */
export type Sink = (method: Method, args: unknown[]) => void;

/** Keeps the handler's own reply until the hold ends. */
export function postpone(res: Response, beneath: Output, { until }: Hold, onRelease: () => void): Sink {
  const calls: Parameters<Sink>[] = [];
  let reopen: (() => void) | undefined;
  until
    .then(() => {
      reopen?.();
      onRelease();
      for (const [method, args] of calls) beneath[method].apply(res, args);
    })
    // A call that Node rejects can no longer throw at the handler that made it.
    .catch(() => res.destroy());
  return (method, args) => {
    if (reopen) return;
    calls.push([method, args]);
    if (method === 'end') reopen = seal(res);
  };
}

/** Drops the handler's reply, and sends the uniform 401 when the hold ends. */
export function replace(
  res: Response,
  beneath: Output,
  { until }: Hold,
  headers: OutgoingHttpHeaders,
  attempt: Attempt,
): Sink {
  // Code that asks whether the failure was answered must hear yes, or it would go on to the success path.
  const uncover = pretend(res, 'headersSent');
  let reopen: (() => void) | undefined;
  const send = (): Promise<void> => {
    reopen?.();
    uncover();
    for (const name of res.getHeaderNames()) if (headers[name] === undefined) res.removeHeader(name);
    setHeaders(res, headers);
    res.statusMessage = '';
    return attempt.sendUniformFailure(unmuted(res, beneath));
  };
  return (method, args) => {
    const callback = args.at(-1);
    if (typeof callback === 'function') process.nextTick(callback);
    // Not before the end, so that a piped file is read and closed as usual.
    if (method !== 'end' || reopen) return;
    reopen = seal(res);
    until.then(send).catch(() => res.destroy());
  };
}

/**
 * Makes a held response behave as an ended one, and returns the function that undoes this.
 *
 * A handler that misses a `return` after a failure goes on to sign the client in. Ordinarily its session is saved by
 * then; here the saving still lies ahead. So after a second answer, reopening throws and the response never ends.
 */
function seal(res: Response): () => void {
  const { setHeader, req } = res;
  const { socket } = req;
  // After an error, Express cuts off a response that has begun. That must not set a held reply apart from a sent one.
  req.socket = standIn(socket, { destroy: () => socket });
  const uncover = pretend(res, 'writableEnded');
  let secondAnswer: Error | undefined;
  res.setHeader = () => {
    secondAnswer = new Error('login-throttle: the handler answered again after a failure; return after replying');
    throw secondAnswer;
  };
  return () => {
    req.socket = socket;
    if (secondAnswer) throw secondAnswer;
    res.setHeader = setHeader;
    uncover();
  };
}

function unmuted(res: Response, beneath: Output): Response {
  const direct =
    (method: keyof Output) =>
    (...args: unknown[]): unknown => {
      if (method !== 'writeHead' && !res.headersSent) beneath.writeHead.call(res, res.statusCode);
      const result = beneath[method].apply(res, args);
      return result === res ? view : result;
    };
  const methods = Object.keys(beneath) as (keyof Output)[];
  const view: Response = standIn(res, Object.fromEntries(methods.map((method) => [method, direct(method)])));
  return view;
}
