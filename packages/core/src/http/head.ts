import type { OutgoingHttpHeader, OutgoingHttpHeaders, ServerResponse } from 'node:http';

type HeadHeaders = OutgoingHttpHeaders | OutgoingHttpHeader[];

/**
 * Calls `listener` each time the head is about to be written, with the status and all headers on `res`, where they
 * can still be changed. If it returns `false`, nothing is written.
 */
export function onHead(res: ServerResponse, listener: () => unknown): void {
  const writeHead = res.writeHead;
  res.writeHead = (status: number, reasonOrHeaders?: string | HeadHeaders, headers?: HeadHeaders) => {
    res.statusCode = status;
    if (typeof reasonOrHeaders === 'string') res.statusMessage = reasonOrHeaders;
    const given = typeof reasonOrHeaders === 'string' ? headers : (headers ?? reasonOrHeaders);
    if (given) setHeaders(res, Array.isArray(given) ? fromList(given) : given);
    return listener() === false ? res : writeHead.call(res, status);
  };
}

export function setHeaders(res: ServerResponse, headers: OutgoingHttpHeaders): void {
  for (const name in headers) {
    const value = headers[name];
    if (value !== undefined) res.setHeader(name, value);
  }
}

/** A copy that later changes cannot reach: both frameworks append to a header's list in place. */
export function copyHeaders(headers: Readonly<Record<string, OutgoingHttpHeader | undefined>>): OutgoingHttpHeaders {
  const copy: OutgoingHttpHeaders = {};
  for (const [name, value] of Object.entries(headers)) copy[name] = Array.isArray(value) ? [...value] : value;
  return copy;
}

/** Node takes names and values in turn, or in pairs, and a name may repeat. */
function fromList(list: OutgoingHttpHeader[]): OutgoingHttpHeaders {
  const inTurn = Array.isArray(list[0]) ? list.flat() : list;
  const headers: Record<string, string[]> = Object.create(null);
  for (let at = 0; at < inTurn.length; at += 2) {
    const name = String(inTurn[at]).toLowerCase();
    headers[name] = [...(headers[name] ?? []), ...[inTurn[at + 1]].flat().map(String)];
  }
  return headers;
}
