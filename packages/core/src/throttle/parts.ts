import { keyedDigest, pseudonymOf } from '../identity/pseudonyms.ts';
import type { Keys } from '../ledger/command.ts';
import { LADDERS } from '../policy/table.ts';
import { Slots } from '../queue/slots.ts';
import { WaitingRoom } from '../queue/waiting-room.ts';
import type { ThrottleEvents } from '../report/events.ts';
import type { Reporter } from '../report/reporter.ts';
import { warnings } from '../report/warnings.ts';
import { Service } from '../service/service.ts';
import { Announcer } from '../store/announcement.ts';
import { MemoryStore } from '../store/memory/memory-store.ts';
import { RedisStore } from '../store/redis/redis-store.ts';
import type { Store } from '../store/store.ts';
import { Challenges } from './challenges.ts';
import { Claims } from './claim.ts';
import { RefusalMemory } from './refusal-memory.ts';
import type { Settings } from './settings.ts';

/** What one throttle is made of. */
export interface Parts {
  readonly settings: Settings;
  readonly reporter: Reporter<ThrottleEvents>;
  readonly claims: Claims;
  readonly store: Store;
  readonly room: WaitingRoom;
  readonly slots: Slots;
  readonly challenges: Challenges;
  /** Absent when its ladder is off. */
  readonly service: Service | undefined;
  /** Absent without Redis. */
  readonly refusals: RefusalMemory | undefined;
  readonly announcer: Announcer | undefined;
}

export function assemble(settings: Settings, reporter: Reporter<ThrottleEvents>): Parts {
  const { policy, now, name, secrets } = settings;
  const redis = settings.redis && new RedisStore(settings.redis, settings, policy, reporter);
  const store = redis ?? new MemoryStore(policy, now, settings.memoryLimit, () => reporter.warn(warnings.memoryFull()));
  const room = new WaitingRoom(settings.queueTimeoutMs, settings.maxQueued);
  const own = pseudonymOf(keyedDigest(secrets.at(-1) as string, name, 'service')(''));
  const keys: Keys = { service: own };
  const shared = redis && { store, keys, lateAfter: (): number => redis.link.lateAfter() };
  const alert = (failures: number): void => reporter.emit('alert', { kind: 'service', failures });
  const ladder = policy.ladders[LADDERS.service.id];
  const announcement = {
    policy: policy.options,
    challenge: policy.challenge,
    ipv6Prefix: settings.ipv6Prefix,
    accountId: settings.accountId !== undefined,
    observing: settings.mode === 'observe' || undefined,
    allowNetworks: settings.allowNetworks.any || undefined,
  };
  const announcer = redis && new Announcer(redis.link, own, announcement);
  reporter.on('store', ({ state }) => state === 'up' && announcer?.repeat());
  return {
    settings,
    reporter,
    claims: new Claims(settings, reporter),
    store,
    room,
    slots: new Slots(settings.maxConcurrent, room, now),
    challenges: new Challenges(settings, reporter),
    service: ladder && new Service(ladder, policy, shared, alert),
    refusals: redis && new RefusalMemory(now),
    announcer,
  };
}
