// Claude and Codex report on a subscription's limits all the time. Only a report that work has stopped is a limit.
import { errorTextOf, isInstant, isPart, type Limit, type Part, resetOf } from './parts.ts';
import { needsSomebody, resetIn } from './sentences.ts';

/** The Claude Agent SDK's `rate_limit_event`, and the `usage_update` that its ACP adapter makes of one. */
export function claudeLimit(parts: Part[]): Limit | undefined {
  const info = parts.map((part) => part.rate_limit_info ?? metaOf(part)['_claude/rateLimit']).find(isPart);
  if (info?.status !== 'rejected') return undefined;
  const retryAt = resetOf(info);
  const carriesOn = info.isUsingOverage === true || /^allowed/.test(String(info.overageStatus));
  const needsMoney = info.errorCode === 'credits_required' || (info.rateLimitType === 'overage' && !retryAt);
  return carriesOn || needsMoney ? undefined : { retryAt };
}

function metaOf({ _meta }: Part): Part {
  return isPart(_meta) ? _meta : {};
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

/** Both programs also tell of the errors that they are about to try again by themselves. */
export function isRetrying({ subtype, willRetry }: Part): boolean {
  return subtype === 'api_retry' || willRetry === true;
}

/** A message of the Claude Agent SDK, or an error of its ACP adapter or Codex's app server, with which a turn has ended at a limit. */
export function endedTurnLimit(parts: Part[]): Limit | undefined {
  const ending = parts.find(
    (part) =>
      part.error === 'rate_limit' || part.api_error_status === 429 || isAdapterLimit(part) || isCodexLimit(part),
  );
  if (!ending) return undefined;
  const [block] = isPart(ending.message) && Array.isArray(ending.message.content) ? ending.message.content : [];
  const text = errorTextOf(ending) ?? (typeof block?.text === 'string' ? block.text : '');
  // Only the words tell an empty balance from a limit that resets.
  return needsSomebody(text) ? undefined : { retryAt: resetIn(text) };
}

function isAdapterLimit({ data }: Part): boolean {
  return isPart(data) && data.errorKind === 'rate_limit';
}

function isCodexLimit(part: Part): boolean {
  const info = part.codexErrorInfo ?? part.codex_error_info;
  if (typeof info === 'string') return /^(usage|rate)_?limit_?exceeded$/i.test(info);
  return (
    isPart(info) &&
    Object.values(info).some((kind) => isPart(kind) && (kind.httpStatusCode ?? kind.http_status_code) === 429)
  );
}
