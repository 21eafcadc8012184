import { once } from 'node:events';
import {
  type ClientRequest,
  type IncomingHttpHeaders,
  type OutgoingHttpHeaders,
  request,
  type Server,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { LOOPBACK } from '../../support/ports.ts';

export const RIGHT = 'correct horse';
export const WRONG = 'wrong';

export interface Sending {
  /** Default: POST. */
  method?: string;
  /** Sent exactly as spelled. Default: `/login`. */
  path?: string;
  headers?: OutgoingHttpHeaders;
  json?: unknown;
  form?: Record<string, string>;
  body?: string;
}

export interface Reply {
  readonly status: number;
  readonly statusText: string | undefined;
  /** Without `Date`, so that replies can be compared. */
  readonly headers: IncomingHttpHeaders;
  readonly text: string;
  readonly json: Record<string, unknown> | undefined;
  readonly retryAfter: number | undefined;
}

/** The nth of many networks, from the IPv6 documentation range. */
export function network(n: number): string {
  return `2001:db8:${n.toString(16)}::1`;
}

/** A browser behind a proxy on loopback: it has an address and keeps cookies. */
export class Client {
  readonly cookies = new Map<string, string>();
  /** What the proxy puts in X-Forwarded-For. */
  address: string | undefined;
  readonly #port: number;

  constructor(target: Server | number, address?: string) {
    this.#port = typeof target === 'number' ? target : (target.address() as AddressInfo).port;
    this.address = address;
  }

  login(username: unknown, password: string = RIGHT, sending: Sending = {}): Promise<Reply> {
    return this.send({ json: { username, password }, ...sending });
  }

  /** Sends wrong passwords one after another, and gives their statuses. */
  async guess(username: unknown, times: number, sending?: Sending): Promise<number[]> {
    const statuses = [];
    while (statuses.length < times) statuses.push((await this.login(username, WRONG, sending)).status);
    return statuses;
  }

  async send(sending: Sending): Promise<Reply> {
    const [response] = await once(this.start(sending), 'response');
    const { date: _date, ...headers }: IncomingHttpHeaders = response.headers;
    for (const line of headers['set-cookie'] ?? []) {
      const [, name = '', value = ''] = /^([^=]*)=([^;]*)/.exec(line) ?? [];
      this.cookies.set(name, value);
    }
    const body = await text(response);
    return {
      status: response.statusCode,
      statusText: response.statusMessage,
      headers,
      text: body,
      json:
        body && !headers['content-encoding'] && headers['content-type']?.includes('json')
          ? JSON.parse(body)
          : undefined,
      retryAfter: headers['retry-after'] === undefined ? undefined : Number(headers['retry-after']),
    };
  }

  /** Sends a request and leaves it open; `destroy()` hangs up. */
  start({ method = 'POST', path = '/login', headers, json, form, body }: Sending): ClientRequest {
    const all: OutgoingHttpHeaders = {};
    if (this.address) all['x-forwarded-for'] = this.address;
    if (this.cookies.size > 0) all.cookie = [...this.cookies].map((pair) => pair.join('=')).join('; ');
    if (json !== undefined) all['content-type'] = 'application/json';
    if (form) all['content-type'] = 'application/x-www-form-urlencoded';
    return request({ host: LOOPBACK, port: this.#port, method, path, headers: { ...all, ...headers }, agent: false })
      .on('error', () => {})
      .end(form ? String(new URLSearchParams(form)) : (body ?? JSON.stringify(json)));
  }
}
