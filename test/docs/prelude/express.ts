import type { LoginGuard } from '@login-throttle/express';
import type { Express, RequestHandler } from 'express';

declare global {
  const app: Express;
  const handler: RequestHandler;
  const guard: LoginGuard;
}
