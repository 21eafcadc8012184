import type { Logger } from '@login-throttle/core';

/** For throttles that guard nothing: their set-up warnings are not about the user's app. */
export const SILENT: Logger = { info() {}, warn() {}, error() {} };
