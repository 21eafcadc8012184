import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';

/** One listener a connection, however many requests are pipelined on it. */
const queued = new WeakMap<Socket, Set<() => void>>();

/** Calls `listener`, perhaps more than once, when the response has been sent or the client has hung up. */
export function whenOver({ socket }: IncomingMessage, res: ServerResponse, listener: () => void): void {
  res.once('finish', listener).once('close', listener);
  if (res.socket !== null) return;

  // A response that waits behind another on its connection hears nothing when that connection closes.
  const waiting = queued.get(socket) ?? watch(socket);
  waiting.add(listener);
  res.once('finish', () => waiting.delete(listener));
}

function watch(socket: Socket): Set<() => void> {
  const waiting = new Set<() => void>();
  queued.set(socket, waiting);
  socket.once('close', () => {
    for (const listener of waiting) listener();
  });
  return waiting;
}
