import type { Actor, Role } from '@askuser/core';

/**
 * A caller of the command's server that has no name of its own, and picks one of the default tenant for each call. It is
 * a class so that nothing that a host's `authenticate` returns can be taken for one.
 */
export abstract class AnyNameCaller {
  abstract readonly roles: readonly Role[];
  /** See `Actor.isProgram`. */
  abstract readonly isProgram: boolean;

  /** Throws `forbidden` unless it may call the operation of this name, such as `questions.post`, in the actor's role. */
  abstract requireAllowed(operation: string | undefined, actor: Actor): void;
}
