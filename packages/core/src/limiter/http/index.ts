export { limiterWarnings } from '../warnings.ts';
export { Gate } from './gate.ts';
export { limiterFor, listLimits, type RequestLimitOptions } from './options.ts';
export { RequestLimit } from './request-limit.ts';
