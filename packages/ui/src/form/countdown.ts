/** The time that is left for a question, ready to show. */
export interface Countdown {
  /** Such as `4:59`, or `7:59:59`. It stops at `0:00`. */
  readonly text: string;
  readonly isLastMinute: boolean;
  /** From 1 when the question was asked, down to 0. */
  readonly fractionLeft: number;
}

/** The time left to answer. Pass the client's `now()`: the device's own clock may be wrong. */
export function countdownOf({ createdAt, expiresAt }: { createdAt: Date; expiresAt: Date }, now: number): Countdown {
  const totalMs = expiresAt.getTime() - createdAt.getTime();
  const leftMs = Math.max(0, Math.min(totalMs, expiresAt.getTime() - now));
  const seconds = Math.ceil(leftMs / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (value: number): string => String(value).padStart(2, '0');
  return {
    text: `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`,
    isLastMinute: seconds < 60,
    fractionLeft: totalMs > 0 ? leftMs / totalMs : 0,
  };
}

/** Just after the countdown's next second, so that it neither skips one nor shows one twice. */
export function untilNextSecond({ expiresAt }: { expiresAt: Date }, now: number): number {
  const leftMs = expiresAt.getTime() - now;
  return leftMs > 0 ? (leftMs % 1000) + 10 : 1000;
}
