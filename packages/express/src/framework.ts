import { type Framework, PROBLEM_JSON, setHeaders } from '@login-throttle/core/internal';
import type { Request, Response } from 'express';

export const express: Framework<Request, Response> = {
  rawRequest: (req) => req,
  rawResponse: (res) => res,
  addressOver: (req, { headers, socket }) =>
    Object.create(req, { headers: { value: headers }, socket: { value: socket } }).ip,
  logger: () => undefined,
  prepare(res, status, headers) {
    res.statusCode = status;
    setHeaders(res, headers);
  },
  send(res, json) {
    res.setHeader('content-type', PROBLEM_JSON);
    res.setHeader('content-length', Buffer.byteLength(json));
    res.end(json);
  },
};
