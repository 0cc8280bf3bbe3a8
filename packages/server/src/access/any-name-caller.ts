import type { Actor, Role } from '@askuser/core';

/** A browser or terminal that has signed in at the command's server. It is a person, and its responses record its id. */
export interface SignedInDevice {
  readonly id: string;
  /** Where people have tokens, a device is one person's, and cannot pick another name. */
  readonly person: { name: string; tenant?: string; agents?: Actor['agents'] } | undefined;
  /** Calls back when the device is ended, until the returned function is called. */
  watch(onEnded: () => void): () => void;
}

/**
 * A caller of the command's server that has no name of its own, and picks one of the default tenant for each call. It is
 * a class so that nothing that a host's `authenticate` returns can be taken for one.
 */
export class AnyNameCaller {
  /** With none, it holds the local token: it is any program of the server's own account. */
  readonly device: SignedInDevice | undefined;
  readonly roles: readonly Role[];

  constructor(device: SignedInDevice | undefined) {
    this.device = device;
    this.roles = device ? ['user'] : ['agent', 'user', 'auditor'];
  }
}
