import { randomUUID } from 'node:crypto';
import { Batcher } from '../store/redis/batcher.ts';
import type { Script } from '../store/redis/client.ts';
import { type RedisLink, timedScript } from '../store/redis/link.ts';
import { type Rule, SLICES, type Usage, type Use } from './algorithms.ts';
import algorithms from './lua/algorithms.lua';
import steps from './lua/steps.lua';
import type { Step, Stepped } from './step.ts';

const CODES: Readonly<Record<Step['type'], number>> = { peek: 0, take: 1, return: 2 };
const DOUBLE_BYTES = 8;

/** Runs steps on Redis, with no fallback. On a Cluster each goes alone, since a call can reach only one slot. */
export function stepRunner(link: RedisLink, rule: Rule): (step: Step) => Promise<Stepped> {
  const script = timedScript(
    `local ALGORITHM, LIMIT, WINDOW_MS, BURST = '${rule.algorithm}', ${rule.limit}, ${rule.windowMs}, ${rule.burst}`,
    `local SLICES, TAKE, RETURN = ${SLICES}, ${CODES.take}, ${CODES.return}`,
    algorithms,
    steps,
  );
  if (link.cluster) return async (step) => (await send(link, script, [step]))[0] as Stepped;
  const batcher = new Batcher((batch: Step[]) => send(link, script, batch));
  return (step) => batcher.run(step);
}

async function send(link: RedisLink, script: Script, batch: Step[]): Promise<Stepped[]> {
  const keys = [...new Set(batch.map(({ key }) => key))];
  const receipt = link.key('lr', `${keys[0]}${randomUUID()}`);
  const numbers = batch.flatMap((step) => [
    CODES[step.type],
    keys.indexOf(step.key) + 1,
    step.type === 'return' ? step.takenAt : 0,
  ]);
  const packed = Buffer.allocUnsafe(numbers.length * DOUBLE_BYTES);
  for (const [place, number] of numbers.entries()) packed.writeDoubleLE(number, place * DOUBLE_BYTES);

  const { value } = await link.call(script, [...keys.map((key) => link.key('l', key)), receipt], [packed]);

  let place = 0;
  const next = (): number => value.readDoubleLE(DOUBLE_BYTES * place++);
  const nextUse = (): Use => ({ at: next(), amount: next() });
  // The time of the first run, which a receipt repeats.
  const now = next();
  const rooms = batch.map(next);
  const usages = new Map(keys.map((key) => [key, Array.from({ length: next() / (2 * DOUBLE_BYTES) }, nextUse)]));
  return batch.map(({ key }, at) => ({ now, room: rooms[at] as number, usage: usages.get(key) as Usage }));
}
