import type { Role } from '@askuser/core';
import { AnyNameCaller } from './any-name-caller.ts';

/** A browser or terminal that has signed in at the command's server. It is a person, and its responses record its id. */
export class DeviceCaller extends AnyNameCaller {
  readonly roles: readonly Role[] = ['user'];
  readonly isProgram = false;
  readonly id: string;
  /** Where people have tokens, a device is one person's, and cannot pick another name. */
  readonly person: { name: string; tenant?: string } | undefined;
  /** Calls back when the device is ended, until the returned function is called. */
  readonly watch: (onEnded: () => void) => () => void;

  constructor({ id, person, watch }: Pick<DeviceCaller, 'id' | 'person' | 'watch'>) {
    super();
    this.id = id;
    this.person = person;
    this.watch = watch;
  }

  /** Its role is all that limits it. */
  requireAllowed(): void {}
}
