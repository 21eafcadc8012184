import { loginThrottle } from '@login-throttle/express';
import express, { type RequestHandler } from 'express';

declare const checkPassword: RequestHandler;
/** Returns at once, and mails a link later if the account exists. */
declare function queueResetMail(email: string): void;
/** Spends the link's token, sets the password, and gives the account's email. */
declare function resetPassword(token: string, password: string): Promise<string | undefined>;

export const app = express().use(express.json());

const guard = loginThrottle({ identifier: 'email' });
app.post('/login', guard, checkPassword);

app.post('/forgot', loginThrottle({ name: 'forgot', identifier: 'email', outcome: 'count' }), (req, res) => {
  queueResetMail(req.body.email);
  res.sendStatus(202);
});

app.post('/reset', async (req, res) => {
  const identifier = await resetPassword(req.body?.token, req.body?.password);
  if (!identifier) return res.sendStatus(400);
  await guard.throttle.passwordChanged({ identifier });
  await guard.trustDevice(req, res, { identifier });
  res.sendStatus(204);
});
