import request from 'supertest';
import { describe, expect, test } from 'vitest';
import { EXPRESS, PASSWORD, prepare, serve } from './recipe.ts';

describe.each(EXPRESS)('a GraphQL login on $version', (framework) => {
  async function start() {
    const tools = prepare(framework);
    const url = await serve((await import('./apps/graphql.ts')).app);
    function send(passwords: string[], username = 'alice') {
      const fields = passwords.map(
        (password, at) => `try${at}: login(username: "${username}", password: "${password}")`,
      );
      return request(url)
        .post('/graphql')
        .send({ query: `mutation { ${fields.join(' ')} }` });
    }
    return { ...tools, send };
  }

  test('of 20 mutations in one request, four reach the verifier', async () => {
    const { send, verify, wait } = await start();
    const { body } = await send([...Array(19).fill('wrong'), PASSWORD]);
    expect(verify).toHaveBeenCalledTimes(4);
    expect(Object.values(body.data)).toEqual(Array(20).fill(null));
    expect(body.errors).toMatchObject([
      ...Array(4).fill({ message: 'Wrong username or password.' }),
      ...Array(16).fill({ message: 'Too many attempts.', extensions: { retryAfter: 2 } }),
    ]);

    wait(2);
    await send([PASSWORD])
      .expect({ data: { try0: 'alice' } })
      .expect('set-cookie', /^device\.login=/);
  });

  test('a blank name is an error that says so, and is never verified', async () => {
    const { send, verify } = await start();
    expect((await send(['wrong'], ' ')).body.errors[0].message).toContain('blank');
    expect(verify).not.toHaveBeenCalled();
  });
});
