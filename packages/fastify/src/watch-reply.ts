import type { OutgoingHttpHeaders } from 'node:http';
import {
  copyHeaders,
  onHead,
  pretend,
  type RouteAttempt,
  standIn,
  uniformHeaders,
} from '@login-throttle/core/internal';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { adoptHeaders, answerOf, discard } from './answer.ts';

export type Attempt = RouteAttempt<FastifyRequest, FastifyReply>;

/**
 * Reads the outcome from the reply, and holds back or replaces a failure.
 *
 * A failure is caught in `reply.send`, because an `onSend` hook is too late to stop the hooks that follow an
 * authenticator. A success is believed only when the head is written: until then it can still turn out to be a thrown
 * object or a serializer's error. That also covers a hijacked reply.
 */
export function watchReply(reply: FastifyReply, attempt: () => Attempt | undefined): void {
  const send = reply.send;
  const headersBefore = copyHeaders(reply.getHeaders());
  let errorHandled = false;
  let taken = false;

  onHead(reply.raw, () => {
    if (!reply.raw.headersSent) attempt()?.answerAtHead();
  });

  reply.send = (payload?: unknown) => {
    if (taken) {
      discard(payload);
      return reply;
    }
    // An error gets its status from the error handler, which then sends again.
    if (reply.sent || (payload instanceof Error && !(errorHandled && reply.statusCode >= 400))) {
      errorHandled = true;
      return send.call(reply, payload);
    }
    const current = attempt();
    const answer = answerOf(reply, payload);
    const provisional = answer.status < 300;
    // The app's `outcome` function reads the status from the reply.
    if (answer.status !== reply.statusCode) reply.raw.statusCode = answer.status;
    const hold = current?.answer(answer, provisional);
    if (!hold && provisional) return send.call(reply, payload);

    // Fastify runs the next hook unless the reply is sent, and @fastify/passport does not wait for its own 401.
    taken = true;
    const view = unmuted(reply, send);
    pretend(reply, 'sent');
    if (!current || !hold) return sendThrough(view, payload);

    if (hold.uniform) {
      adoptHeaders(reply, payload);
      discard(payload);
    }
    const headers = copyHeaders(reply.getHeaders());
    hold.until
      .then(async () => {
        // A handler that carried on may have changed both since.
        restore(reply, answer.status, hold.uniform ? uniformHeaders(headersBefore, headers) : headers);
        if (!hold.uniform) return void sendThrough(view, payload);
        // HTTP/2 has no status text, and warns whoever touches it.
        if (reply.request.raw.httpVersionMajor < 2) reply.raw.statusMessage = '';
        await current.sendUniformFailure(view);
      })
      .catch((error) => reply.raw.destroy(error));
    return reply;
  };
}

function unmuted(reply: FastifyReply, send: FastifyReply['send']): FastifyReply {
  return standIn(reply, {
    send,
    get sent() {
      return reply.raw.writableEnded;
    },
  });
}

/** Fastify would pass a throw on to `reply.send`, which is muted by now. */
function sendThrough(view: FastifyReply, payload: unknown): FastifyReply {
  try {
    return view.send(payload);
  } catch (error) {
    return view.send(error);
  }
}

function restore(reply: FastifyReply, status: number, headers: OutgoingHttpHeaders): void {
  if (reply.raw.headersSent) return;
  for (const name of Object.keys(reply.getHeaders())) reply.removeHeader(name);
  for (const [name, value] of Object.entries(headers)) if (value !== undefined) reply.header(name, value);
  reply.code(status);
}
