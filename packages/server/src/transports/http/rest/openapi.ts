import * as z from 'zod';
import { type ShapeName, shapes } from '../../../operations/results/shapes.ts';
import { webhookTypes } from '../../../webhooks/topic.ts';
import { type Route, routes } from './routes.ts';

const conversion = {
  io: 'input',
  override({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
    // To zod it is a TypeScript modifier. To OpenAPI it means "never send this".
    delete jsonSchema.readOnly;
    // The format says the same, and generators understand it.
    if (jsonSchema.format === 'date-time') delete jsonSchema.pattern;
  },
} as const;

const errors = {
  400: 'The input is invalid.',
  401: 'The token is missing, wrong or expired.',
  403: 'The caller may not do this.',
  404: 'The caller has no such question or task.',
  409: 'It has already ended, the key has other content, the lease is lost, or the delegation is a cycle.',
  413: 'The body is too large.',
  415: 'The body is not application/json.',
  429: 'A quota or rate limit is reached, or the breaker is open.',
  500: 'The server failed.',
  503: 'The store is out of reach, or the server is closing. The call can be repeated.',
};

const uriOf = (name: string): string => `#/components/schemas/${name}`;
const content = (schema: object): object => ({ content: { 'application/json': { schema } } });
const response = (description: string, name: ShapeName): object => ({ description, ...content({ $ref: uriOf(name) }) });

/** The OpenAPI 3.1 document for a server mounted at `basePath`. */
export function openApiDocument(basePath: string): object {
  const paths: Record<string, object> = {};
  for (const route of routes)
    paths[route.path] = { ...paths[route.path], [route.method.toLowerCase()]: describe(route) };
  paths['/healthz'] = {
    get: {
      operationId: 'getHealth',
      summary: 'Check that the server can reach its store',
      security: [],
      responses: { 200: response('It can.', 'Health'), 503: response('It cannot.', 'Error') },
    },
  };
  return {
    openapi: '3.1.0',
    info: {
      title: 'askuser',
      version: '1',
      description: 'An agent asks a person or another agent, and carries on with the answer.',
    },
    servers: [{ url: basePath || '/' }],
    // The empty choice is for a server with no `authenticate`, or with cookies.
    security: [{ bearer: [] }, {}],
    paths,
    webhooks: Object.fromEntries(webhookTypes.map((type) => [type, describeWebhook(type)])),
    components: { schemas: namedSchemas(), securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
  };
}

function describe({ method, path, name, operation, summary, fields, inPath, inJson }: Route): object {
  const { $schema: _dialect, ...input } = z.toJSONSchema(z.strictObject(fields), conversion);
  const { properties = {}, required = [] } = input;
  const ofPath = inPath.map((field) => ({
    name: field,
    in: 'path',
    required: true,
    schema: { type: operation.input.shape[field] instanceof z.ZodNumber ? 'integer' : 'string' },
  }));
  const inQuery = Object.entries(method === 'GET' ? properties : {}).map(([field, schema]) => ({
    name: field,
    in: 'query',
    required: required.includes(field),
    schema: inJson.includes(field)
      ? { ...(schema as object), type: 'string', contentMediaType: 'application/json' }
      : schema,
  }));
  const responses: Record<string, object> = { 200: response('Done.', operation.presenter.shape as ShapeName) };
  for (const [status, description] of Object.entries(errors)) {
    if (method === 'GET' && ['409', '413', '415'].includes(status)) continue;
    const headers = { 'Retry-After': { description: 'In seconds.', schema: { type: 'integer' } } };
    responses[status] = { ...response(description, 'Error'), ...(status === '429' && { headers }) };
  }
  return {
    operationId: name,
    summary,
    tags: [path.split('/')[2]],
    parameters: [...ofPath, ...inQuery],
    ...(method === 'POST' && { requestBody: { required: required.length > 0, ...content(input) } }),
    responses,
  };
}

function describeWebhook(type: string): object {
  const headers = ['webhook-id', 'webhook-timestamp', 'webhook-signature'];
  const shape: ShapeName = type.startsWith('task') ? 'TaskWebhook' : 'QuestionWebhook';
  return {
    post: {
      summary: `${type}, signed as Standard Webhooks`,
      security: [],
      parameters: headers.map((name) => ({ name, in: 'header', required: true, schema: { type: 'string' } })),
      requestBody: { required: true, ...content({ $ref: uriOf(shape) }) },
      responses: { '2XX': { description: 'Received. After any other status it is sent again.' } },
    },
  };
}

function namedSchemas(): Record<string, object> {
  const registry = z.registry<{ id: string }>();
  for (const [id, shape] of Object.entries(shapes)) registry.add(shape, { id });
  const { schemas } = z.toJSONSchema(registry, { ...conversion, uri: uriOf });
  return Object.fromEntries(
    Object.entries(schemas).map(([name, { $schema: _dialect, $id: _id, ...schema }]) => [name, schema]),
  );
}
