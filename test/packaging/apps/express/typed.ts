import type { AddressInfo } from 'node:net';
import { createLoginThrottle } from '@login-throttle/core';
import { loginThrottle } from '@login-throttle/express';
import express from 'express';

const started = Date.now();
const throttle = createLoginThrottle({ now: () => started, secret: process.env.UNSET });
const guard = loginThrottle({ throttle, outcome: 'explicit', scope: (req) => req.get('tenant') });

const app = express();
app.post('/login', express.json(), guard, (req, res) => {
  if (req.body.password === 'right') req.loginAttempt.succeed();
  res.sendStatus(req.body.password === 'right' ? 200 : 401);
});

// Were the types lost on the way, all would be `any`, and these would compile.
app.post('/mistakes', (req) => {
  // @ts-expect-error
  req.loginAttempt.pass();
  // @ts-expect-error
  loginThrottle({ skip: (request) => request.nonsense });
});

const server = app.listen(0, '127.0.0.1', () => {
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
});
