// The two pages that come from the table of operations.
import { TaskPrincipal } from '../../../packages/server/src/access/task-principal.ts';
import { requireOpenToPrograms } from '../../../packages/server/src/api/program-operations.ts';
import { operations } from '../../../packages/server/src/operations/index.ts';
import { routes } from '../../../packages/server/src/transports/http/rest/routes.ts';
import { code, page, prose, sentence, table } from './markdown.ts';

const groupOf = (name: string) => name.split('.')[0];
const groups = [...new Set([...operations.keys()].map(groupOf))].map((group) => ({
  title: sentence(group).slice(0, -1),
  members: [...operations.values()].filter(({ name }) => groupOf(name) === group),
}));

function summaryOf({ name, summary, routes }) {
  const text = summary ?? routes.at(-1)?.summary;
  if (!text) throw new Error(`${name} has no route, so it needs a summary.`);
  return text;
}

const isOptional = (schema) => schema.isOptional();
const descriptionOf = (schema) => schema.description ?? (schema.def.innerType && descriptionOf(schema.def.innerType));

function routeRow({ method, path, summary, operation, fields }) {
  const names = Object.entries(fields)
    .sort(([, a], [, b]) => isOptional(a) - isOptional(b))
    .map(([name, schema]) => code(isOptional(schema) ? `${name}?` : name));
  return [
    code(`${method} ${path}`),
    operation.roles.join(', '),
    summary,
    names.join(', '),
    code(operation.presenter.shape),
  ];
}

/** A name that does not mean the same on every route has a row for each meaning, which says where it holds. */
function fieldRows() {
  const uses = routes.flatMap(({ fields, operation }) =>
    Object.entries(fields).map(([name, schema]) => ({ name, meaning: descriptionOf(schema), where: operation.name })),
  );
  const distinct = (list, key) => [...new Set(list.map((each) => each[key]))];
  return distinct(uses, 'name')
    .sort()
    .flatMap((name) => {
      const named = uses.filter((use) => use.name === name);
      const meanings = distinct(named, 'meaning').map((meaning) => ({
        meaning,
        where: distinct(
          named.filter((use) => use.meaning === meaning),
          'where',
        ),
      }));
      const [commonest] = meanings.sort((a, b) => b.where.length - a.where.length);
      const isUsual = (each) => each === commonest && (meanings.length === 1 || each.where.length > 3);
      return meanings
        .filter(({ meaning }) => meaning)
        .map((each) => [
          code(name),
          `${isUsual(each) ? '' : `In ${each.where.map(code).join(', ')}: `}${prose(each.meaning)}`,
        ]);
    });
}

export function routesPage() {
  return page(
    'Routes and operations',
    'the table of operations',
    '[REST](../rest.md) is the introduction. A server gives every type and shape as OpenAPI, at `/v1/openapi.json`.',
    '`GET` takes its fields in the query, and `POST` in the body or the query. With the local token, or on a server that trusts its callers, `agent` or `user` says who calls. A `?` marks an optional field. Success is always 200, and [Errors](errors.md) has the other statuses. A page is `{ items, nextCursor }`, with 50 items unless `limit` says otherwise, and 500 at most. The last page has no `nextCursor`.',
    ...groups.flatMap(({ title, members }) => [
      `## ${title}`,
      table(
        ['Route', 'Role', 'What it does', 'Fields', 'Gives'],
        members.flatMap((member) => routes.filter(({ operation }) => operation === member)).map(routeRow),
      ),
    ]),
    '## Fields',
    table(['Field', 'Meaning'], fieldRows()),
    '## Operations',
    "These are the names in [the protocol](../protocol.md)'s batch and in tRPC. [Permissions](permissions.md) says what each does, and who may call it.",
    table(
      ['Operation', 'tRPC procedure', 'REST'],
      groups
        .flatMap(({ members }) => members)
        .map(({ name, procedure, routes }) => [
          code(name),
          procedure,
          routes.map(({ request }) => code(request.replace(' ', ' /v1'))).join(', ') || 'none',
        ]),
    ),
  );
}

function passes(check: () => void) {
  try {
    check();
    return true;
  } catch (error) {
    if (error.code !== 'forbidden') throw error;
    return false;
  }
}

const callers = {
  Agent: ({ roles }) => roles.includes('agent'),
  User: ({ roles }) => roles.includes('user'),
  Auditor: ({ roles }) => roles.includes('auditor'),
  Link: ({ allowsLink }) => allowsLink,
  'Local token': ({ name, roles }) => roles.some((role) => passes(() => requireOpenToPrograms(name, { role }))),
  "Task's token": ({ name }) => passes(() => TaskPrincipal.prototype.requireAllowed(name)),
};

export function permissionsPage() {
  return page(
    'Permissions',
    'the table of operations',
    "[Security](../security.md) says how a caller gets its role. A call that is not marked here is `forbidden`. A call that is marked reaches only what is the caller's own, in its own tenant, and anything else is `not_found`. Feeds follow the same rule.",
    table(
      ['Caller', 'Reaches'],
      [
        [
          'Agent',
          'What it asked or delegated, and as a worker the tasks that are sent to its name. It may ask only the names in its `users` and `groups`, and delegate only to those in its `agents`.',
        ],
        [
          'User',
          'Their own questions and grants, and the tasks that are done for them. They may delegate only to the names in their `agents`.',
        ],
        ['Auditor', 'Every question of its tenant, over REST.'],
        ['Link', 'One question, as one person. It gives no grant.'],
        ['Local token', 'The default tenant, under any name. It never answers for a person.'],
        [
          "Task's token",
          'What was asked for that task, while its attempt holds the lease. `askuser work` gives it to the program that it runs.',
        ],
      ],
    ),
    ...groups.flatMap(({ title, members }) => [
      `## ${title}`,
      table(
        ['Operation', 'What it does', ...Object.keys(callers)],
        members.map((member) => [
          code(member.name),
          summaryOf(member),
          ...Object.values(callers).map((may) => (may(member) ? 'yes' : '')),
        ]),
      ),
    ]),
  );
}
