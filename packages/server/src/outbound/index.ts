// What webhooks and channels share in calling other machines.
export * from './fetch-once.ts';
export * from './proxy.ts';
export * from './retry-after.ts';
