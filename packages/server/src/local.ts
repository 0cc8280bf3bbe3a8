// For the askuser command alone: how its server differs from one that an app makes.
export { type Caller, type Identify, OWN_AGENT } from './access/access.ts';
export { AnyNameCaller, type SignedInDevice } from './access/any-name-caller.ts';
export { apiOf } from './api/api.ts';
export type { LocalAccess, LocalRoute } from './local/local-access.ts';
export { ownRecords } from './local/own-records.ts';
export { createServerWith } from './server.ts';
