import { checkQuestion } from '@askuser/core';
import { type ModelCall, repairCall } from '../repair/call.ts';
import { refuse } from '../repair/fields.ts';
import { check, type ModelQuestion } from '../repair/question.ts';
import { paragraphs } from '../repair/wording.ts';
import type { AskUserToolOptions } from '../types.ts';
import { formStep } from './form.ts';
import type { Step } from './step.ts';

type Abilities = Pick<AskUserToolOptions, 'rich' | 'onSecret'>;

/** What to put before the person for a model's arguments, in order. All of it has been checked. Throws `invalid`. */
export function stepsOf(input: unknown, { rich = false, onSecret }: Abilities = {}): Step[] {
  const call = repairCall(input);
  const secret = call.questions.find(({ isSecret }) => isSecret);
  if (secret && !onSecret) {
    refuse(
      `${secret.path}secret`,
      'cannot be collected here, and must not be asked for as plain text. Ask the person to put it where it is needed, such as an environment variable, and to say when that is done.',
    );
  }
  if (rich && call.questions.length > 1) {
    const form = formStep(call);
    // What is too long for a form's fields is asked one by one, which cuts nothing.
    if (checkQuestion(form.question).length === 0) return [form];
  }
  return call.questions.map((question) => stepOf(question, call, rich));
}

function stepOf(to: ModelQuestion, call: ModelCall, isRich: boolean): Step {
  const { input, header, path } = to;
  const { questions } = call;
  const markdown = isRich && Boolean(call.context ?? input.context);
  const place = questions.length > 1 ? `Question ${questions.indexOf(to) + 1} of ${questions.length}` : undefined;
  const heading = [place, header].filter(Boolean).join(': ');
  const headings = [call.title, heading].map((text) => (markdown ? text?.replace(/[\\`*_[\]~#]/g, '\\$&') : text));
  const prompt = { context: paragraphs([...headings, call.context, input.context]), ...(markdown && { markdown }) };

  const step: Step = to.isSecret
    ? secretStep(to, prompt)
    : { question: { ...input, ...prompt }, repliesIn: ({ selected, text, files }) => [{ to, selected, text, files }] };
  check(step.question, path);
  return step;
}

function secretStep(to: ModelQuestion, prompt: object): Step {
  const { question, placeholder } = to.input;
  const secret = { id: 'secret', type: 'secret', label: 'Secret', placeholder } as const;
  return {
    question: { type: 'form', question, ...prompt, fields: [secret] },
    repliesIn: ({ values }) => [{ to, selected: [], text: values?.secret as string }],
  };
}
