import { randomBytes } from 'node:crypto';
import type { UserPrincipal } from '@askuser/server';

const codeLifeMs: number = 10 * 60_000;
const mostCodes = 100;

/** Whom a sign-in code is for. */
export interface Invitation {
  readonly user: string;
  readonly tenant?: string;
  readonly agents?: UserPrincipal['agents'];
  /** The name is that of a signed token, and not merely one that was given. */
  readonly hasToken: boolean;
}

/** The codes in sign-in links. They are in this process alone, and each works once. */
export class SignInCodes {
  readonly #open = new Map<string, Invitation & { until: number }>();

  issue(invitation: Invitation): string {
    const code = randomBytes(16).toString('base64url');
    this.#open.set(code, { ...invitation, until: Date.now() + codeLifeMs });
    const [oldest = ''] = this.#open.keys();
    if (this.#open.size > mostCodes) this.#open.delete(oldest);
    return code;
  }

  use(code: string): Invitation | undefined {
    const found = this.#open.get(code);
    this.#open.delete(code);
    return found && Date.now() < found.until ? found : undefined;
  }
}
