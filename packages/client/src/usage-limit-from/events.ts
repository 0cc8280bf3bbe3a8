// Claude and Codex report on a subscription's limits all the time. Only a report that work has stopped is a limit.
import { isInstant, isPart, type Limit, type Part, resetOf } from './parts.ts';

/** The Claude Agent SDK's `rate_limit_event`. */
export function claudeLimit(parts: Part[]): Limit | undefined {
  const info = parts.map((part) => part.rate_limit_info).find(isPart);
  if (info?.status !== 'rejected') return undefined;
  const retryAt = resetOf(info);
  const carriesOn = info.isUsingOverage === true || /^allowed/.test(String(info.overageStatus));
  const needsMoney = info.errorCode === 'credits_required' || (info.rateLimitType === 'overage' && !retryAt);
  return carriesOn || needsMoney ? undefined : { retryAt };
}

/** Codex's `token_count` event, and its app server's `account/rateLimits/updated`. */
export function codexLimit(parts: Part[]): Limit | undefined {
  const snapshot = parts.map((part) => part.rate_limits ?? part.rateLimits).find(isPart);
  if (!snapshot) return undefined;
  const credits = isPart(snapshot.credits) ? snapshot.credits : {};
  if (credits.has_credits || credits.hasCredits || credits.unlimited) return undefined;

  const windows = [snapshot.primary, snapshot.secondary].filter(isPart);
  const usedUp = windows.filter((window) => Number(window.used_percent ?? window.usedPercent) >= 100);
  if (usedUp.length === 0) return undefined;
  const resets = usedUp.map(resetOf).filter(isInstant);
  return { retryAt: resets.length > 0 ? Math.max(...resets) : undefined };
}
