// The rate limits that the platforms state, as the stand-ins enforce them: strictly, with no allowance for bursts.
type Rule = [key: string, calls: number, perMs: number];

export function telegramRules(method: string, chat: number | undefined): Rule[] {
  if (chat === undefined) return [];
  const inChat: Rule = [`${method.startsWith('send') ? 'send' : method} ${chat}`, 1, 1_000];
  return [['bot', 30, 1_000], inChat, ...(chat < 0 ? [[`group ${chat}`, 20, 60_000] as Rule] : [])];
}

const slackCallsInMinute: Record<string, number> = {
  'chat.postMessage': 300,
  'chat.update': 50,
  'conversations.open': 50,
};

export function slackRules(method: string, channel: string | undefined): Rule[] {
  const own: Rule = [method, slackCallsInMinute[method] ?? 100, 60_000];
  return method === 'chat.postMessage' ? [own, [`post ${channel}`, 1, 1_000]] : [own];
}

/** Gives a function that counts a call and gives 0, or that refuses it and gives the seconds to wait. */
export function createLimiter(now: () => number): (rules: Rule[]) => number {
  const times = new Map<string, number[]>();
  return (rules) => {
    const waitsMs = rules.map(([key, calls, perMs]) => (times.get(key)?.at(-calls) ?? -Infinity) + perMs - now());
    const seconds = Math.ceil(Math.max(0, ...waitsMs) / 1000);
    if (seconds === 0) for (const [key] of rules) times.set(key, [...(times.get(key) ?? []), now()]);
    return seconds;
  };
}

/** For a test whose clock stands still, with a stand-in that enforces no limits. */
export const unpaced = <Channel>(channel: Channel): Channel => ({ ...channel, rateLimits: undefined });
