import { loginThrottle } from '@login-throttle/express';
import express from 'express';

// The clock stands still, so that no wait runs out on a slow machine.
const started = Date.now();
const app = express();
app.post('/login', express.json(), loginThrottle({ now: () => started }), (req, res) => {
  res.sendStatus(req.body.password === 'right' ? 200 : 401);
});

const server = app.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
