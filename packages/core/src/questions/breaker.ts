/** The server's option `breaker`, which stops agents from asking a person who seems to be away. */
export interface BreakerSettings {
  /**
   * Expiries in a row that open the breaker.
   * @default 3
   */
  threshold: number;
  /**
   * How long it stays open.
   * @default 1 minute
   */
  cooldownMs: number;
}

export interface Breaker {
  /** Expiries since the last answer or skip. */
  readonly expiries: number;
  /** It is open before this instant. */
  readonly retryAt: number;
  readonly openedAt?: number;
}

/** A workflow in which a person's new questions are being refused. */
export interface OpenBreaker<Time = Date> {
  readonly workflow: string;
  /** How many questions have expired in a row. */
  readonly expiries: number;
  /** When questions are admitted again. */
  readonly retryAt: Time;
}

export const closedBreaker: Breaker = { expiries: 0, retryAt: 0 };

export function isOpen(breaker: Breaker, now: number): boolean {
  // One that opened later than now was opened by a clock that was wrong.
  return now < breaker.retryAt && now >= (breaker.openedAt ?? 0);
}

/** `at` is the question's deadline, not the moment a timer fired, so the result does not depend on timers. */
export function afterExpiry(breaker: Breaker, at: number, settings: BreakerSettings): Breaker {
  const expiries = breaker.expiries + 1;
  const opens = expiries >= settings.threshold && !isOpen(breaker, at);
  if (opens) return { expiries, retryAt: at + settings.cooldownMs, openedAt: at };
  return { ...breaker, expiries };
}
