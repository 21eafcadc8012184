import { type Readable, Stream } from 'node:stream';
import type { Answer } from '@login-throttle/core/internal';
import type { FastifyReply } from 'fastify';

/** What would go out with `reply.send(payload)`. */
export function answerOf(reply: FastifyReply, payload: unknown): Answer {
  const contentType = reply.getHeader('content-type');
  if (isResponse(payload)) {
    return { status: payload.status, contentType: payload.headers.get('content-type') ?? contentType, body: payload };
  }
  if (payload instanceof Error) {
    const { statusCode, status } = payload as { statusCode?: unknown; status?: unknown };
    const own = [statusCode, status].find((code): code is number => typeof code === 'number' && code >= 400);
    return { status: own ?? reply.statusCode, contentType, body: payload };
  }
  return { status: reply.statusCode, contentType, body: payload };
}

/** Lets go of a body that will never be sent. */
export function discard(payload: unknown): void {
  const body = isResponse(payload) ? payload.body : payload;
  if (body instanceof ReadableStream) body.cancel().catch(() => {});
  else if (body instanceof Stream) (body as Readable).on('error', () => {}).destroy?.();
}

/** By its tag, as Fastify does, since undici's class is not the global one. */
function isResponse(payload: unknown): payload is Response {
  return Object.prototype.toString.call(payload) === '[object Response]';
}
