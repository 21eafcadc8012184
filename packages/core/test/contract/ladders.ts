import { expect, test } from 'vitest';
import { exponential, presets } from '../../src/index.ts';
import { DAY, HOME, MINUTE, network, SECOND, type Suite, times } from './world.ts';

const seconds = (waitsMs: number[]) => waitsMs.map((waitMs) => waitMs / SECOND);
const fromAnywhere = (at: number) => ({ address: network(at) });
const onAnyone = (at: number) => ({ identifier: `user${at}` });

export const ladders: Suite = (world) => {
  test('one client climbs to half an hour and stays there', async () => {
    const waits = seconds(await world().persist(21));
    expect(waits.slice(0, 14)).toEqual([0, 0, 0, 0, 2, 4, 8, 30, 30, 30, 60, 120, 240, 480]);
    expect(waits.slice(-3)).toEqual([1800, 1800, 1800]);
  });

  test('many networks on one account share a ladder that stops at a minute', async () => {
    expect(seconds(await world().persist(13, fromAnywhere))).toEqual([0, 0, 0, 0, 2, 4, 8, 30, 30, 30, 60, 60, 60]);
  });

  test('one network reaches 21 accounts, and is then held back from further ones only', async () => {
    const { burst, waitMs } = world();
    expect(await burst(30, onAnyone)).toBe(21);
    expect(await waitMs({ identifier: 'another' })).toBe(SECOND);
    expect(await waitMs(onAnyone(0))).toBe(0);
    expect(await waitMs({ identifier: 'another', address: network(1) })).toBe(0);
  });

  test('one network gets 41 failures, however few accounts it spreads them over', async () => {
    expect(await world().burst(60, (at) => onAnyone(at % 15))).toBe(41);
  });

  test('respelling a name or moving within a network buys nothing', async () => {
    const { burst } = world({ policy: { account: false } });
    const names = ['alice', 'ALICE', ' Alice ', 'ａｌｉｃｅ', 'alíce', 'al\u200bice'];
    expect(await burst(6, (at) => ({ identifier: names[at], address: `2001:db8:0:${at}::${at}` }))).toBe(4);
  });

  test('tenants are apart, and a scope is not folded', async () => {
    const { burst, waitMs } = world();
    await burst(4, () => ({ scope: 'acme' }));
    expect(await waitMs({ scope: 'acme' })).toBe(2 * SECOND);
    expect([
      await waitMs({ scope: 'ACME' }),
      await waitMs(),
      await waitMs({ scope: 'acm', identifier: 'ealice' }),
    ]).toEqual([0, 0, 0]);
  });

  test('a score decays by one every half hour', async () => {
    const { burst, clock, score } = world();
    await burst(4);
    clock.advance(60 * MINUTE);
    expect(await score('client')).toBe(2);
    expect(await burst(4)).toBe(2);
    clock.advance(DAY);
    expect(await burst(5)).toBe(4);
  });

  test('without a usable address the account is still protected, and one warning says so', async () => {
    const { burst, warnings } = world();
    expect(await burst(30, (at) => ({ ...onAnyone(at), address: undefined }))).toBe(30);
    expect(await burst(9, (at) => ({ address: `junk ${at}` }))).toBe(4);
    expect(warnings).toEqual(['LOGIN_THROTTLE_NO_ADDRESS']);
  });

  test('an allowed network is exempt from the source ladders and from nothing else', async () => {
    const { burst } = world({ allowNetworks: ['192.0.2.0/24'] });
    expect(await burst(50, onAnyone)).toBe(50);
    expect(await burst(9, () => ({ address: HOME }))).toBe(4);
  });

  test('the service ladder only alerts, unless it is enforced', async () => {
    const spray = (at: number) => ({ ...onAnyone(at), ...fromAnywhere(at) });
    expect(await world({ policy: { service: { free: 5 } } }).burst(10, spray)).toBe(10);
    const { burst, waitMs, clock } = world({ policy: { service: { free: 5, enforce: true } } });
    expect(await burst(10, spray)).toBe(6);
    expect(await waitMs()).toBe(10 * MINUTE);
    clock.advance(10 * MINUTE);
    expect(await burst(10, (at) => spray(at + 10))).toBe(1);
  });

  test('backoff replaces the waits of both client and account', async () => {
    const policy = { backoff: exponential({ free: 0, first: '1s', max: '5s' }) };
    expect(seconds(await world({ policy }).persist(6))).toEqual([0, 1, 2, 4, 5, 5]);
    expect(seconds(await world({ policy }).persist(6, fromAnywhere))).toEqual([0, 1, 2, 4, 5, 5]);
  });

  test('a wait outlasts a score that decays sooner', async () => {
    const { guess, clock, waitMs } = world({ policy: { backoff: { free: 0, waits: ['90d'], decay: '1s' } } });
    await guess();
    clock.advance(89 * DAY);
    expect(await waitMs()).toBe(DAY);
  });

  test('one-time codes trust nobody, and the account climbs to half an hour', async () => {
    const { signIn, persist } = world({ policy: presets.oneTimeCode });
    for (const _ of times(2)) expect(await signIn()).toBeUndefined();
    expect((await persist(20, fromAnywhere)).at(-1)).toBe(30 * MINUTE);
  });
};
