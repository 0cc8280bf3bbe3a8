// For the askuser command alone, which knows more about the server that it means than a URL says.

export { provenSocketTransport } from './command-transport.ts';
export type { Destination } from './destination.ts';
export { provenFetch, provenToken } from './requests.ts';
export { tokenForTask } from './task-token.ts';
