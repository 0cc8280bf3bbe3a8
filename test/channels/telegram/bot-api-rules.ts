// What the Bot API checks in a message, and what Telegram then does to its text.

export class Refused extends Error {
  constructor(code, description, parameters = undefined) {
    super(description);
    this.body = { ok: false, error_code: code, description, parameters };
  }
}

export const badRequest = (why) => new Refused(400, `Bad Request: ${why}`);

/** Telegram ignores entities and buttons past these counts, in silence. Here they are refused, so that a test notices. */
const [MOST_ENTITIES, MOST_BUTTONS, MOST_IN_ROW] = [100, 100, 8];

const splitsPair = (text, index) => /[\udc00-\udfff]/.test(text[index] ?? '');

/** `text` as it is shown, and `live`: the mentions and commands that Telegram finds in it by itself. */
export function formatted(text, entities = [], { limit = 4096, what = 'message' } = {}) {
  if (typeof text !== 'string' || text.trim() === '') throw badRequest('message text is empty');
  if (/[\ud800-\udfff]/u.test(text)) throw badRequest('strings must be encoded in UTF-8');
  if (text.length > limit) throw badRequest(`${what} is too long`);
  if (entities.length > MOST_ENTITIES) throw badRequest('ENTITIES_TOO_LONG');
  for (const { offset, length, type, date_time_format } of entities) {
    if (length <= 0 || offset + length > text.length) throw badRequest('entity ends after the end of the text');
    if (splitsPair(text, offset) || splitsPair(text, offset + length))
      throw badRequest('entity begins or ends in the middle of a UTF-16 symbol');
    if (type === 'date_time' && !/^(r|w?[dD]?[tT]?)$/.test(date_time_format)) throw badRequest('invalid date format');
  }
  const isInCode = (index) =>
    entities.some(
      ({ type, offset, length }) => /^(code|pre)$/.test(type) && offset <= index && index < offset + length,
    );
  const live = [...text.matchAll(/(?<![\w/<>])(@\w{2,}|\/\w+(?![\w/]))|tg:\/\/\S+/g)]
    .filter(({ index }) => !isInCode(index))
    .map(([found]) => found);
  const shown = text.replace(/[\r\u2028-\u202e]|\u030a|\u0333|\u033f/g, '').replace(/[^\P{Cc}\n]/gu, ' ');
  return { text: shown.trim(), entities, live };
}

export function keyboardOf(markup) {
  const rows = markup?.inline_keyboard ?? [];
  if (rows.flat().length > MOST_BUTTONS || rows.some((row) => row.length > MOST_IN_ROW))
    throw badRequest('reply markup is too long');
  for (const { text, callback_data, url } of rows.flat()) {
    if (!text?.trim()) throw badRequest("can't parse inline keyboard button: text is empty");
    if (url !== undefined) {
      if (!/^https?:\/\/[^/]*\./.test(url)) throw badRequest(`inline keyboard button URL '${url}' is invalid`);
    } else if (!callback_data || Buffer.byteLength(callback_data) > 64) throw badRequest('BUTTON_DATA_INVALID');
  }
  return rows;
}

/** A call's parameters, from JSON or from a form. A file is `{ name, bytes }`. */
export function parametersOf(contentType, body) {
  const boundary = /boundary=(.+)/.exec(contentType)?.[1];
  if (!boundary) return body.length > 0 ? JSON.parse(body) : {};
  const fields = {};
  for (const part of `\r\n${body.toString('latin1')}`.split(`\r\n--${boundary}`).slice(1, -1)) {
    const end = part.indexOf('\r\n\r\n');
    const [, key, name] = /name="(.*?)"(?:;filename=(.*))?/.exec(part.slice(0, end));
    const bytes = Buffer.from(part.slice(end + 4), 'latin1');
    const isJson = /^(chat_id|disable_\w+|caption_entities)$/.test(key);
    fields[key] = name ? { name, bytes } : isJson ? JSON.parse(bytes) : bytes.toString();
  }
  fields.document &&= fields[fields.document.replace('attach://', '')];
  return fields;
}
