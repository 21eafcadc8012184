import session from 'express-session';
import passport from 'passport';
import { Strategy } from 'passport-local';
import { expect, it } from 'vitest';
import { RIGHT, SECRET, WRONG } from '../../../test/contract/harness/index.ts';
import { onEachExpress } from './setting.ts';

onEachExpress((create) => {
  function createWithPassport(options: passport.AuthenticateOptions = {}, field = 'username') {
    const setting = create({ failureDelay: 3, identifier: field.replace('[', '.').replace(']', '') });
    const [verified, welcomed]: [unknown[], unknown[]] = [[], []];
    const auth = new passport.Passport();
    auth.use(
      new Strategy({ usernameField: field }, (name, password, done) => {
        verified.push(name);
        done(null, password === RIGHT && { name });
      }),
    );
    auth.serializeUser((user, done) => done(null, user));
    auth.deserializeUser((user: Express.User, done) => done(null, user));
    setting.app.use(session({ secret: SECRET, resave: false, saveUninitialized: false }), auth.session());
    setting.app.post('/login', setting.guard, auth.authenticate('local', options), (req, res) => {
      welcomed.push(req.user);
      req.loginAttempt.succeed();
      res.redirect('/');
    });
    return { ...setting, verified, welcomed };
  }

  it.each([
    { options: {}, status: 401 },
    { options: { failWithError: true }, status: 401 },
    { options: { failureRedirect: '/login' }, status: 302 },
  ])('throttles passport with $options, also for a client that is signed in', async ({ options, status }) => {
    const { connect, welcomed } = createWithPassport(options);
    const mallory = await connect();
    await mallory.login('mallory');
    expect(await mallory.guess('alice', 5)).toEqual([status, status, status, status, 429]);
    expect(welcomed).toEqual([{ name: 'mallory' }]);
  });

  it('never lets passport verify a name from the query while another is counted', async () => {
    const { connect, verified } = createWithPassport();
    const client = await connect();
    for (const decoy of ['', 0, ['decoy'], 'decoy']) {
      expect((await client.login(decoy, WRONG, { path: '/login?username=bob' })).status).toBe(400);
    }
    expect(await client.guess(undefined, 5, { path: '/login?username=bob' })).toEqual([401, 401, 401, 401, 429]);
    expect(verified).toEqual(['bob', 'bob', 'bob', 'bob']);
  });

  it('counts the name that passport takes from part of the way to a nested field', async () => {
    const { connect, verified, failures } = createWithPassport({}, 'user[email]');
    await (await connect()).send({ json: { user: 'bob', password: WRONG } });
    expect([verified, await failures('bob')]).toEqual([['bob'], 1]);
  });
});
