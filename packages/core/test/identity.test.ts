import { afterEach, expect, test, vi } from 'vitest';
import { networkOf, parseAddress } from '../src/identity/address.ts';
import { fold } from '../src/identity/fold.ts';
import { closeWorldsAfterEach, createWorld, network } from './contract/world.ts';

closeWorldsAfterEach();
afterEach(() => vi.useRealTimers());

test.each([
  [
    'alice',
    'ALICE',
    ' a l\tice\n',
    'ａｌｉｃｅ',
    'ÁLÍCE',
    'ali\u0301ce',
    'al\u200bi\u00adce\ufeff',
    'alıce',
    'ALİCE',
    'alice\0',
    '𝐚𝐥𝐢𝐜𝐞',
  ],
  ['strasse', 'Straße', 'STRAẞE'],
  ['soren', 'Søren', 'SØREN'],
  ['οδυσσευσ', 'ΟΔΥΣΣΕΥΣ', 'Οδυσσεύς'],
  ['user42', 'user４２', 'user٤٢', 'user④②'],
  ['さくら', 'サクラ', 'ｻｸﾗ'],
])('every spelling of %s counts as one', (plain, ...spellings) => {
  expect(spellings.map(fold)).toEqual(spellings.map(() => plain));
});

test('different names stay different', () => {
  const names = ['alice', 'alice1', 'a.lice', 'alice+x', 'алиса', '爱丽丝', '😀', '😁'];
  expect(new Set(names.map(fold)).size).toBe(names.length);
});

const networkText = (text: unknown, prefix = 56) => {
  const address = parseAddress(text);
  return address && networkOf(address, prefix);
};

test.each([
  ['192.0.2.1', ' 192.0.2.1 ', '192.0.2.1:443', '::ffff:192.0.2.1', '[::FFFF:c000:201]:80'],
  ['2001:db8::1', '2001:DB8:0:ff:1:2:3:4', '[2001:db8::1]', '[2001:db8::1%eth0]:443', '2001:db8::1%en-0.1'],
])('%s is one network however it is written', (plain, ...others) => {
  expect(networkText(plain)).toBeDefined();
  expect(others.map((text) => networkText(text))).toEqual(others.map(() => networkText(plain)));
});

test('networks end where the prefix says', () => {
  expect(networkText('192.0.2.1')).not.toBe(networkText('192.0.2.2'));
  expect(networkText('2001:db8:0:100::')).not.toBe(networkText('2001:db8::'));
  expect(networkText('2001:db8:0:1::', 64)).not.toBe(networkText('2001:db8::', 64));
  expect(networkText('2001:db8:0:ffff::', 48)).toBe(networkText('2001:db8::', 48));
});

test.each([undefined, null, 7, '', 'unknown', '192.0.2.256', '192.0.2.1, 192.0.2.2', ':'.repeat(5000)])(
  'junk is no address (%#)',
  (junk) => expect(parseAddress(junk)).toBeUndefined(),
);

test.each([
  [undefined, 'is missing'],
  [' \u200b', 'is blank'],
  [['alice'], 'is not a string or a number'],
  [Number.NaN, 'is not a string or a number'],
  ['a'.repeat(1025), 'is longer than 1,024 characters'],
])('an unusable identifier is an error that names the cause (%#)', async (identifier, cause) => {
  const rejected = expect(createWorld().begin({ identifier: identifier as string })).rejects;
  await rejected.toMatchObject({ code: 'LOGIN_THROTTLE_INVALID_INPUT', message: expect.stringContaining(cause) });
});

test('a number is the same account as its digits', async () => {
  expect(await createWorld().burst(9, (at) => ({ identifier: at % 2 ? 0 : '0' }))).toBe(4);
});

test('pseudonyms depend on the secret and on the name of the throttle', async () => {
  const worlds = [{}, {}, { name: 'otp' }, { secret: 'b'.repeat(32) }].map((options) => createWorld(options));
  const seen = await Promise.all(
    worlds.map(({ throttle }) => throttle.inspect({ identifier: 'alice', address: network(1) })),
  );
  expect(seen[1]).toEqual(seen[0]);
  expect(new Set(seen.flatMap((one) => [one.account, one.network])).size).toBe(6);
});

test('when accountId throws, the identifier is used, but no password change is reported as done', async () => {
  const { burst, warnings, throttle } = createWorld({ accountId: () => Promise.reject(new Error('database down')) });
  expect([await burst(9), warnings]).toEqual([4, ['LOGIN_THROTTLE_ACCOUNT_ID_FAILED']]);
  await expect(throttle.passwordChanged({ identifier: 'alice' })).rejects.toThrow('no trust was ended');
});

test('when accountId hangs, the login goes on after a second', async () => {
  vi.useFakeTimers();
  const attempt = createWorld({ accountId: () => new Promise(() => {}) }).begin();
  await vi.advanceTimersByTimeAsync(1010);
  expect((await attempt).allowed).toBe(true);
});

test('someone named "42" is not trusted as the account whose id is 42', async () => {
  const { signIn, burst, waitMs } = createWorld({
    accountId: ({ identifier }) => (identifier === 'alice' ? 42 : undefined),
  });
  const deviceToken = await signIn({ identifier: '42' });
  await burst(4, (at) => ({ address: network(at) }));
  expect(await waitMs({ deviceToken })).toBe(2000);
});
