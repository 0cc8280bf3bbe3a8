// For the askuser command alone: how its server differs from one that an app makes.
export { type Caller, type Identify, OWN_AGENT } from './access/access.ts';
export { AnyNameCaller } from './access/any-name-caller.ts';
export type { LocalAccess, LocalRoute } from './local/local-access.ts';
export { createServerWith } from './server.ts';
