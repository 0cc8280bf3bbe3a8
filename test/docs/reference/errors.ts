import { statusOf } from '../../../packages/server/src/wire/errors.ts';
import { code, page, prose, table } from './markdown.ts';
import { commentBefore, declarationOf } from './source.ts';

const errors = 'packages/core/src/errors.ts';

function required(comment: string, name: string) {
  if (!comment) throw new Error(`${name} needs a TSDoc.`);
  return prose(comment);
}

const fieldRows = (type: string) =>
  declarationOf(errors, type).members.map((field) => [
    code(field.name.text),
    required(commentBefore(field), field.name.text),
  ]);

export function errorsPage() {
  const union = declarationOf(errors, 'ErrorCode').type;
  const codes = union.types.map((member, index) => {
    const { text } = member.literal;
    const comment = commentBefore(member, union.types[index - 1]?.end ?? union.pos);
    return [code(text), String(statusOf({ code: text })), required(comment, text)];
  });
  const exits = declarationOf('packages/cli/src/failure.ts', 'exitCodes').initializer.expression.properties.map(
    (exit) => [exit.initializer.text, required(commentBefore(exit), exit.name.text)],
  );
  return page(
    'Errors and exit codes',
    'the error codes in the code',
    'A failure is an `AskUserError`, with a `code` and a message that a person or a model can act on. Test for one with `isAskUserError(error, code?)`. Later releases may add codes.',
    '## Codes',
    table(['Code', 'HTTP', 'What it means, and what to do'], codes),
    'Over REST an error is `{ error: { code, message } }`, with its other fields. `invalid` also comes as 405 for the wrong method, 413 for a body past `limits.maxBodyBytes`, and 415 for a body that is not JSON. A 429 has `Retry-After`, in seconds.',
    '## Fields',
    table(['Field of an error', 'Meaning'], fieldRows('ErrorFields')),
    table(['Field of an issue', 'Meaning'], fieldRows('Issue')),
    '## Exit codes',
    table(
      ['Code', 'Meaning'],
      [
        ['0', 'Success. For `ask` that is any answer, or its assumption. For `approve` it is an approval.'],
        ...[...new Set(exits.map(([number]) => number))].map((number) => [
          number,
          exits.flatMap(([each, meaning]) => (each === number ? meaning : [])).join(' '),
        ]),
        ['129, 130, 143', 'SIGHUP, SIGINT or SIGTERM stopped the wait.'],
      ],
    ),
    '`askuser hook` exits with 1 for every failure, because its hosts take 2 for a denial or a reply.',
  );
}
