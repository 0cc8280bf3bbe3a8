export interface BreakerSettings {
  /** Expiries in a row that open the breaker. 3 by default. */
  threshold: number;
  /** How long it stays open. 60 s by default. */
  cooldownMs: number;
}

export interface Breaker {
  /** Expiries since the last answer or skip. */
  readonly expiries: number;
  /** It is open before this instant. */
  readonly retryAt: number;
}

export const closedBreaker: Breaker = { expiries: 0, retryAt: 0 };

export function isOpen(breaker: Breaker, now: number): boolean {
  return now < breaker.retryAt;
}

/** `at` is the question's deadline, not the moment a timer fired, so the result does not depend on timers. */
export function afterExpiry(breaker: Breaker, at: number, settings: BreakerSettings): Breaker {
  const expiries = breaker.expiries + 1;
  const opens = expiries >= settings.threshold && !isOpen(breaker, at);
  return { expiries, retryAt: opens ? at + settings.cooldownMs : breaker.retryAt };
}
