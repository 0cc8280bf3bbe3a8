import {
  type Answer,
  AskUserError,
  type Attached,
  countCodePoints,
  type FileInfo,
  type FormQuestionInput,
  invalid,
  invalidAt,
  isAskUserError,
  isRecord,
  isShared,
  LIMITS,
  messageOf,
  overLimit,
  rejoin,
  throwIfInvalid,
  toError,
  type Values,
  type Watching,
  watch,
} from '@askuser/core';
import { filesIn, mapFiles } from '@askuser/core/files';
import { getFile } from '../files.ts';
import { correctionOf, quotesSecret, toIssue, withoutQuotedSecrets } from '../schema-form/corrections.ts';
import { type SchemaForm, schemaFormOf } from '../schema-form/schema-form.ts';
import type { FormSchema } from '../schema-form/standard-schema.ts';
import type { WaitOptions } from './options.ts';
import { type AskOptions, type QuestionPost, toPost } from './question-post.ts';
import { askOnce, questionsOf } from './questions.ts';
import { finishKeyAfter, type Requester } from './requests.ts';

/** What `askForm` asks a person to fill in. */
export interface FormRequest<Schema extends FormSchema = FormSchema>
  extends Pick<FormQuestionInput, 'question' | 'context' | 'markdown'>,
    Attached {
  /**
   * A Standard Schema that offers JSON Schema, or a plain JSON Schema, of an object. A text that is too long for a
   * field is cut there, and shown whole in an attachment. A list with nothing picked is `[]`, unless it is optional and
   * has no default. A plain JSON Schema may have a `pattern` only beside the format `email`, `uri`, `date` or
   * `date-time`.
   */
  readonly schema: Schema;
  /** The properties to show first, in this order. The rest follow in the schema's, which arktype sorts. */
  readonly order?: readonly string[];
}

const mostRounds = 3;
const longestKey = LIMITS.key - `#${mostRounds}`.length;

export async function askForm(requester: Requester, request: FormRequest, options: AskOptions = {}): Promise<unknown> {
  if (!isRecord(request as unknown)) throw invalidAt('The request', 'must be an object.');
  if ('fields' in request) throw invalidAt('fields', 'is not a field of this request. The schema gives them.');
  if (options?.assume !== undefined)
    throw invalidAt(
      'assume',
      "cannot go with askForm, whose result could not say that it was assumed. Use askUser with the type 'form'.",
    );
  const { schema, order, ...prompt } = request;
  const keyLength = typeof options.key === 'string' ? countCodePoints(options.key) : 0;
  if (keyLength > longestKey) throwIfInvalid([overLimit('key', longestKey, keyLength, 'characters long')]);
  const schemaForm = schemaFormOf(schema, order);
  const { fields, attachments: added } = schemaForm;
  const attachments = added.length > 0 ? { attachments: [prompt.attachments ?? [], added].flat() } : undefined;
  const post = toPost(requester, { ...prompt, ...attachments, type: 'form', fields }, options);
  // The rounds are one call, so a checkpoint that is saved between two of them does not use up the key.
  return finishKeyAfter(requester, post.key, options, askInRounds(requester, schemaForm, post, options));
}

async function askInRounds(
  requester: Requester,
  { validate }: SchemaForm,
  first: QuestionPost,
  options: AskOptions,
): Promise<unknown> {
  const form = first as FormQuestionInput;
  let post = first;
  for (let round = 1; ; round++) {
    const { id, answer } = await askOrRejoin(requester, post, options);
    const { values = {} } = answer;
    const result = await validate(await withFiles(requester, form, id, answer)).catch((error: unknown) => {
      // A task's failure is stored, and errors are logged.
      if (!quotesSecret(messageOf(error), form, values)) throw error;
      throw new AskUserError('invalid', 'The schema threw an error, which is left out because it quotes a secret.');
    });
    if (!result.objections) return result.value;
    const objections = withoutQuotedSecrets(result.objections, form, values);
    if (round === mostRounds) throw toError({ ...invalid(objections.map(toIssue)), key: post.key });
    post = { ...first, ...correctionOf(form, values, objections), key: `${first.key}#${round + 1}` };
  }
}

async function askOrRejoin(
  requester: Requester,
  post: QuestionPost,
  options: AskOptions & Watching,
): Promise<{ id: string; answer: Answer }> {
  try {
    return await askOnce(requester, post, options);
  } catch (error) {
    if (!options[rejoin] || !isAskUserError(error, 'key_conflict')) throw error;
    const { key, user, workflow } = post;
    const questions = questionsOf(requester);
    const { id } = await questions.get({ key, user, workflow, shared: isShared(post) }, { signal: options.signal });
    return { id, answer: await questions.wait(id, { signal: options.signal, [watch]: options[watch] } as WaitOptions) };
  }
}

/** The answer's values, with each file itself in the place of its listing. */
async function withFiles({ session }: Requester, form: FormQuestionInput, id: string, answer: Answer): Promise<Values> {
  const files: File[] = [];
  for (const { index } of filesIn(form, answer)) files[index] = await getFile(session.commands, id, index);
  return mapFiles(form, answer, (listed) => (listed as FileInfo[]).map(({ index }) => files[index])).values ?? {};
}
