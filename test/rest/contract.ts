import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { expect } from 'vitest';
import { serve } from '../support/served.ts';

/** Checks values against a part of an OpenAPI document. Unlike a client, it also refuses fields that are not described. */
export function contractOf(document) {
  const closed = JSON.parse(JSON.stringify(document), (_key, value) =>
    value?.type === 'object' && value.properties ? { ...value, additionalProperties: false } : value,
  );
  const ajv = addFormats(new Ajv2020({ strict: false })).addSchema(closed, 'openapi');
  return (place, value) => {
    const steps = [...place, 'content', 'application/json', 'schema'];
    const pointer = steps.map((step) => encodeURIComponent(String(step).replaceAll('/', '~1'))).join('/');
    const validate = ajv.getSchema(`openapi#/${pointer}`);
    expect(validate, `${place.join(' ')} is described`).toBeDefined();
    validate(value);
    expect(validate.errors, place.join(' ')).toBeNull();
  };
}

let check: ReturnType<typeof contractOf>;

/** A server whose every reply is checked against its own document. `used` gathers the operations that succeeded. */
export async function serveChecked(options) {
  const app = await serve(options);
  const { body: document } = await app.get('/v1/openapi.json');
  check ??= contractOf(document);
  const used = new Set();

  function checked(method, url, reply) {
    const path = url
      .split('?')[0]
      .replace(/\b[qtg]_\w+/, '{id}')
      .replace(/(attachments|files)\/.*/, '$1/{index}');
    check(['paths', path, method, 'responses', reply.status], reply.body);
    if (reply.status === 200) used.add(document.paths[path][method].operationId);
    return { ...reply, checkRequest: (json) => check(['paths', path, method, 'requestBody'], json) };
  }
  const get = async (url, given) => checked('get', url, await app.get(url, given));
  const post = async (url, json, given) => checked('post', url, await app.post(url, json, given));

  /** A call that the document allows and that succeeds. Gives its body. */
  async function ok(url, json) {
    const reply = await (json ? post(url, json) : get(url));
    expect(reply.status, reply.text).toBe(200);
    if (json) reply.checkRequest(json);
    return reply.body;
  }
  return { ...app, document, used, get, post, ok };
}
