import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { createLimiter, telegramRules } from '../../test/channels/stated-limits.ts';

export interface BotApi {
  readonly url: string;
  /** The chat of each message that was sent, in order. */
  readonly sentTo: number[];
  /** The chats whose message has buttons now. */
  readonly withButtons: Set<number>;
  edits: number;
  /** With 429. */
  refused: number;
}

interface Call {
  chat_id?: number;
  timeout?: number;
  reply_markup?: { inline_keyboard: unknown[] };
}

/** A stand-in for Telegram that only counts. It refuses what is over the stated limits, and replies after `latencyMs`. */
export async function startBotApi(latencyMs: number): Promise<BotApi> {
  const limiter = createLimiter(() => performance.now());

  async function answer(method: string, { chat_id: chat, timeout = 0, reply_markup }: Call): Promise<object> {
    if (chat === undefined) return { ok: true, result: await sleep(timeout * 1000, [], { ref: false }) };
    const retry_after = limiter(telegramRules(method, chat));
    if (retry_after > 0) {
      api.refused++;
      return { ok: false, error_code: 429, description: 'Too Many Requests', parameters: { retry_after } };
    }
    if (method === 'sendMessage') api.sentTo.push(chat);
    else api.edits++;
    if (reply_markup?.inline_keyboard.length) api.withButtons.add(chat);
    else api.withButtons.delete(chat);
    return { ok: true, result: await sleep(latencyMs, { message_id: api.sentTo.length }) };
  }

  const server = createServer(async (request, response) => {
    const call = await json(request).catch(() => ({}));
    response.end(JSON.stringify(await answer(request.url?.split('/').at(-1) ?? '', call as Call)));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const api: BotApi = { url, sentTo: [], withButtons: new Set(), edits: 0, refused: 0 };
  return api;
}
