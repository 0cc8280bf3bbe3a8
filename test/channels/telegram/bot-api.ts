// A stand-in for Telegram's Bot API on loopback, and for the people who use its app.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { isDeepStrictEqual, promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { createLimiter, telegramRules } from '../stated-limits.ts';
import { badRequest, formatted, keyboardOf, parametersOf, Refused } from './bot-api-rules.ts';

export const TOKEN = '7000001:stand-in_token-of-no-real-bot';
const me = { id: 7000001, is_bot: true, first_name: 'Ask', username: 'ask_test_bot' };
const userOf = (id) => ({ id, is_bot: false, first_name: `Person ${id}` });
const chatOf = (id) => ({ id, type: id < 0 ? 'supergroup' : 'private' });

/**
 * `chats` are those in which the bot may write: people who have started it, and groups that it is in.
 * `earlier` are the messages that they hold already, oldest first.
 */
export async function startBotApi({ chats = [], earlier = [], now = Date.now, hasRateLimits = false } = {}) {
  const limiter = createLimiter(now);
  const known = new Set(chats);
  const messages = [...earlier];
  const toasts = new Map();
  const interceptors = new Set();
  const unanswered = new Set();
  const lastIds = new Map(earlier.map(({ chat, id }) => [chat, id]));
  const keptUntil = new Map();
  const files = new Map();
  let updates = [];
  let lastUpdateId = 500;
  let poll: { end(error?: Error): void } | undefined;
  let limitedUntil = 0;

  // Each chat numbers its own messages.
  const nextId = (chat) => lastIds.set(chat, (lastIds.get(chat) ?? 0) + 1).get(chat);
  const wire = ({ id, chat, text, entities, keyboard }) => ({
    message_id: id,
    date: Math.floor(now() / 1000),
    chat: chatOf(chat),
    from: me,
    text,
    entities,
    ...(keyboard.length > 0 && { reply_markup: { inline_keyboard: keyboard } }),
  });

  function checkWriting({ chat_id: chat, parse_mode }) {
    if (parse_mode) throw new Error('The stand-in reads no markup.');
    const retry_after = Math.ceil((limitedUntil - now()) / 1000);
    if (retry_after > 0) throw new Refused(429, `Too Many Requests: retry after ${retry_after}`, { retry_after });
    if (api.blockedBy.has(chat)) throw new Refused(403, 'Forbidden: bot was blocked by the user');
    if (!known.has(chat)) throw badRequest('chat not found');
  }

  function post(given, content) {
    checkWriting(given);
    const { chat_id: chat, reply_markup, disable_notification } = given;
    const keyboard = keyboardOf(reply_markup);
    const hasPreview = !content.file && !given.link_preview_options?.is_disabled;
    const message = { id: nextId(chat), chat, ...content, keyboard, hasPreview, isSilent: !!disable_notification };
    messages.push(message);
    return wire(message);
  }

  function find({ chat_id, message_id }, purpose) {
    const message = messages.find(({ chat, id }) => chat === chat_id && id === message_id);
    if (!message) throw badRequest(`message to ${purpose} not found`);
    return message;
  }

  function postFile(given, file) {
    if (!file?.bytes.length) throw badRequest('file must be non-empty');
    if (file.name.endsWith('.webp') && !given.disable_content_type_detection) return post(given, { sticker: file });
    const limits = { limit: 1024, what: 'message caption' };
    return post(given, { file, ...(given.caption && formatted(given.caption, given.caption_entities, limits)) });
  }

  const methods = {
    getMe: () => me,
    getWebhookInfo: () => ({ url: api.webhook ?? '', pending_update_count: updates.length }),
    async getUpdates({ offset = 0, limit = 100, timeout = 0 }, response) {
      if (api.webhook) throw new Refused(409, "Conflict: can't use getUpdates method while webhook is active");
      if (poll) api.conflicts++;
      poll?.end(new Refused(409, 'Conflict: terminated by other getUpdates request'));
      updates = updates.filter(({ update_id }) => update_id >= offset && now() <= (keptUntil.get(update_id) ?? now()));
      if (updates.length === 0 && timeout > 0) {
        await new Promise((resolve, reject) => {
          const timer = setTimeout(() => own.end(), timeout * 1000);
          const own = {
            end(error = undefined) {
              clearTimeout(timer);
              if (poll === own) poll = undefined;
              return error ? reject(error) : resolve();
            },
          };
          poll = own;
          response.on('close', () => own.end());
        });
      }
      return updates.slice(0, limit);
    },
    getFile({ file_id }) {
      if (!files.has(file_id)) throw badRequest('invalid file_id');
      return { file_id, file_path: `documents/${file_id}` };
    },
    sendMessage: (given) => post(given, formatted(given.text, given.entities)),
    sendDocument: (given) => postFile(given, given.document),
    deleteMessage(given) {
      checkWriting(given);
      api.delete(find(given, 'delete'));
      return true;
    },
    editMessageText(given) {
      checkWriting(given);
      const message = find(given, 'edit');
      if (message.file) throw badRequest('there is no text in the message to edit');
      const content = { ...formatted(given.text, given.entities), keyboard: keyboardOf(given.reply_markup) };
      if (isDeepStrictEqual({ ...message, ...content }, message))
        throw badRequest('message is not modified: specified new message content and reply markup are the same');
      return wire(Object.assign(message, content));
    },
    answerCallbackQuery({ callback_query_id: id, text = '' }) {
      if (toasts.get(id) !== null)
        throw badRequest('query is too old and response timeout expired or query ID is invalid');
      if (text.length > 200) throw badRequest('MESSAGE_TOO_LONG');
      toasts.set(id, text);
      return true;
    },
  };

  async function answer(request, response) {
    const [, token, method] = /^\/bot(.*)\/(\w+)$/.exec(request.url) ?? [];
    const given = parametersOf(request.headers['content-type'], Buffer.concat(await request.toArray()));
    const call = { method, given };
    if (given.chat_id) given.chat_id = Number(given.chat_id);
    api.calls.push(call);
    try {
      if (token !== api.token) throw new Refused(401, 'Unauthorized');
      if (!Object.hasOwn(methods, method)) throw new Refused(404, 'Not Found');
      const retry_after = hasRateLimits && limiter(telegramRules(method, given.chat_id));
      if (retry_after) throw new Refused(429, `Too Many Requests: retry after ${retry_after}`, { retry_after });
      for (const intercept of interceptors) await intercept(call);
      return { ok: true, result: await methods[method](given, response) };
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      call.refusal = error.body;
      return error.body;
    }
  }

  const server = createServer(async (request, response) => {
    if (api.isDown) return void request.socket.destroy();
    const [, token, fileId] = /^\/file\/bot(.*)\/documents\/(.*)$/.exec(request.url) ?? [];
    if (token) return void response.writeHead(token === api.token ? 200 : 404).end(files.get(fileId));
    const body = await answer(request, response).catch((error) => {
      // A client that is killed leaves half a request.
      if (request.complete) throw error;
    });
    if (unanswered.delete(request.url.split('/').at(-1))) return void request.socket.destroy();
    response.writeHead(body?.error_code ?? 200, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());

  function push(update) {
    updates.push({ update_id: ++lastUpdateId, ...update });
    poll?.end();
    return lastUpdateId;
  }

  /** An update is confirmed once the bot asks for later ones. */
  const confirmed = (id) => expect.poll(() => updates.some(({ update_id }) => update_id === id)).toBe(false);

  const api = {
    url: `http://127.0.0.1:${server.address().port}`,
    token: TOKEN,
    webhook: undefined,
    isDown: false,
    blockedBy: new Set(),
    calls: [],
    /** How often one poll has cut another short. */
    conflicts: 0,
    isPolled: () => poll !== undefined,
    endPoll: () => poll?.end(),
    messagesIn: (chat) => messages.filter((message) => message.chat === chat),
    refusals: () => api.calls.flatMap(({ refusal }) => refusal?.description ?? []),
    limitFor(seconds) {
      limitedUntil = now() + seconds * 1000;
    },
    /** The call is carried out, and its caller never hears. */
    loseNextReplyTo: (method) => void unanswered.add(method),
    dropConnections: () => server.closeAllConnections(),
    connections: () => promisify(server.getConnections).call(server),
    delete: (message) => void messages.splice(messages.indexOf(message), 1),
    /** `intercept` sees each call first, and may delay or refuse it. Returns a function that stops. */
    intercept(intercept) {
      interceptors.add(intercept);
      return () => interceptors.delete(intercept);
    },

    /** Presses a button. The function that it returns waits until the bot has dealt with that, and gives its notice. */
    tap(message, label, from = message.chat) {
      const button = message.keyboard.flat().find(({ text }) => (label.test ? label.test(text) : text === label));
      if (!button) throw new Error(`There is no button ${label} among ${labelsOf(message).join(', ')}.`);
      const id = `query-${toasts.size}`;
      toasts.set(id, null);
      const query = { id, from: userOf(from), chat_instance: '1', data: button.callback_data, message: wire(message) };
      const updateId = push({ callback_query: structuredClone(query) });
      keptUntil.set(updateId, now() + 150_000);
      return () => confirmed(updateId).then(() => toasts.get(id));
    },
    press: (message, label, from = undefined) => api.tap(message, label, from)(),

    /** Writes to the bot, waits until it has dealt with that, and gives the texts that it sent meanwhile. */
    async say(from, text, { chat = from, replyTo = undefined, ...rest } = {}) {
      known.add(chat);
      const id = nextId(chat);
      const message = { message_id: id, date: Math.floor(now() / 1000), chat: chatOf(chat), from: userOf(from), text };
      await confirmed(push({ message: { ...message, reply_to_message: replyTo && wire(replyTo), ...rest } }));
      return api.messagesIn(chat).flatMap((later) => (later.id > id ? later.text : []));
    },
    /** Sends a file, or with no `name` a photo. */
    sendFile(from, bytes, { name = undefined, type = undefined, ...rest } = {}) {
      const file = { file_id: `file-${files.size}`, file_size: bytes.length };
      files.set(file.file_id, bytes);
      const small = { file_id: 'thumbnail', file_size: 1 };
      const content = name ? { document: { ...file, file_name: name, mime_type: type } } : { photo: [small, file] };
      return api.say(from, undefined, { ...content, ...rest });
    },
    reply: (message, text, from = message.chat) => api.say(from, text, { chat: message.chat, replyTo: message }),
  };
  return api;
}

export const labelsOf = (message) => message.keyboard.flat().map(({ text }) => text);
