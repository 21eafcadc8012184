import { type Readable, Stream } from 'node:stream';
import type { Answer } from '@login-throttle/core/internal';
import type { FastifyReply } from 'fastify';

/** The status and type with which `reply.send(payload)` would go out. */
export function answerOf(reply: FastifyReply, payload: unknown): Answer {
  const contentType = reply.getHeader('content-type');
  if (isResponse(payload)) {
    return { status: payload.status, contentType: payload.headers.get('content-type') ?? contentType };
  }
  if (payload instanceof Error) {
    const { statusCode, status } = payload as { statusCode?: unknown; status?: unknown };
    const own = [statusCode, status].find((code): code is number => typeof code === 'number' && code >= 400);
    return { status: own ?? reply.statusCode, contentType };
  }
  return { status: reply.statusCode, contentType };
}

/** Puts a `Response`'s headers on the reply, as Fastify would in sending it. */
export function adoptHeaders(reply: FastifyReply, payload: unknown): void {
  if (isResponse(payload)) for (const [name, value] of payload.headers) reply.header(name, value);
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
