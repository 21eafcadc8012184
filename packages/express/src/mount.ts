import type { NextFunction, Request, Response } from 'express';

/** Nothing but slashes, dots and spaces, plain or encoded: some router or proxy takes that for the same path. */
const NO_FURTHER_SEGMENT = /^(?:[/\\.]|%2[0ef]|%5c)*(?:;|$)/i;

/** `req.route` alone will not do: it stays set after an earlier route has passed the request on. */
function isOnRoute(req: Request, next: NextFunction): boolean {
  return req.route !== undefined && next !== req.next;
}

/** Whether the guard is under `app.use`, and the request is for a path below its own. */
export function isLongerPath(req: Request, next: NextFunction): boolean {
  return !isOnRoute(req, next) && !NO_FURTHER_SEGMENT.test(req.path);
}

/**
 * Under `app.use`, the guard also admits methods and spellings that the login route does not match, and a catch-all
 * may answer those with 200. The result tells, at the time of the answer, whether that can have happened.
 */
export function watchForCatchAll(req: Request, next: NextFunction): () => boolean {
  if (isOnRoute(req, next)) return () => false;
  const usual = req.method === 'POST' && req.originalUrl.split('?')[0] === (req.baseUrl || '/');
  const routeBefore = req.route;
  return () => {
    const { route } = req;
    const named = route !== routeBefore && typeof route.path === 'string' && !route.path.includes('*');
    return !usual && !(named && route.methods[req.method.toLowerCase()]);
  };
}

export function routeMethods(req: Request, next: NextFunction): string[] | undefined {
  return isOnRoute(req, next) ? Object.keys(req.route.methods).map((method) => method.toUpperCase()) : undefined;
}

/**
 * Express 4 drops a doubled slash where a router is mounted. So `/api//login` reaches the `/login` of a router at
 * `/api`, and misses `app.use('/api/login', guard)`. The guard never sees that request, but it can tell the layout
 * from an ordinary one: another router answered, which is mounted part of the way along the guard's path.
 */
export function onGapInPath(req: Request, res: Response, next: NextFunction, tell: () => void): void {
  const isExpress4 = 'param' in req;
  if (!isExpress4 || isOnRoute(req, next)) return;
  const { baseUrl: guardBase, next: guardRouter } = req;
  res.once('finish', () => {
    if (req.next !== guardRouter && req.baseUrl && req.baseUrl.length < guardBase.length) tell();
  });
}
