// How a question is to be answered, in the words of the many tools that models have learned from.
import type { PlainQuestionInput } from '@askuser/core';
import { type Fields, fold, refuse, truthOf } from './fields.ts';

/** Each is undefined where the model did not say. */
export interface Switches {
  type?: PlainQuestionInput['type'];
  isYesOrNo?: boolean;
  multiple?: boolean;
  allowOther?: boolean;
  allowComment?: boolean;
  textRequired?: boolean;
  isOptional?: boolean;
  isSecret?: boolean;
}

const typeWords: [Switches, string[]][] = [
  [{ type: 'choice' }, ['choice', 'choices', 'options', 'select', 'multiplechoice']],
  [{ type: 'choice', multiple: true }, ['checkbox', 'checkboxes', 'multi', 'multiple', 'multiselect', 'multichoice']],
  [{ type: 'choice', multiple: false }, ['radio', 'single', 'singlechoice', 'singleselect', 'dropdown']],
  [{ type: 'choice', isYesOrNo: true }, ['yesno', 'yesorno', 'confirm', 'confirmation', 'boolean', 'bool']],
  [{ type: 'text' }, ['text', 'freetext', 'freeform', 'input', 'textinput', 'textarea', 'string', 'open', 'openended']],
  [{ type: 'text', isSecret: true }, ['secret', 'password']],
  [{ type: 'mixed' }, ['mixed']],
];
const multipleAliases = [
  'multiSelect',
  'allowMultiple',
  'multi',
  'isMultiSelect',
  'allowMultiSelect',
  'selectMultiple',
];
const otherAliases = [
  'allowCustom',
  'allowFreeText',
  'allowFreeform',
  'allowFreeformInput',
  'allowCustomAnswer',
].concat(['allowCustomInput', 'allowText', 'custom', 'isOther', 'other', 'freeform', 'freeText']);
const secrecy = /secret|password|sensitive|mask|conceal|confidential|credential|writeonly|hid(?:e|den)/;

/** `shared` is what the call says for all its questions. */
export function switchesOf(fields: Fields, shared: Switches = {}): Switches {
  const hint = hintOf(fields);
  return {
    type: hint.type ?? shared.type,
    isYesOrNo: hint.type ? hint.isYesOrNo : shared.isYesOrNo,
    multiple: fields.flag('multiple', ...multipleAliases) ?? hint.multiple ?? shared.multiple,
    allowOther: fields.flag('allowOther', ...otherAliases) ?? shared.allowOther,
    allowComment: fields.flag('allowComment', 'allowComments', 'allowNote', 'allowNotes') ?? shared.allowComment,
    textRequired: fields.flag('textRequired', 'requireText', 'requireComment') ?? shared.textRequired,
    isOptional: fields.flag('optional') || fields.flag('required') === false,
    // One yes is enough, whatever else says no.
    isSecret: asksForSecret(fields) || hint.isSecret || shared.isSecret,
  };
}

function hintOf(fields: Fields): Switches {
  const type = fields.text('type', 'questionType', 'kind');
  if (type === undefined) return {};
  const hint = typeWords.find(([, words]) => words.includes(fold(type)))?.[0];
  return hint ?? refuse(`${fields.path}type`, 'must be "choice", "text" or "mixed".');
}

/** By a flag such as `isSecret` or `masked`, or by a kind of input such as `format: 'password'`. */
function asksForSecret(fields: Fields): boolean {
  const signs = fields.unread().filter(([name, value]) => {
    if (secrecy.test(fold(name))) return true;
    return /(?:type|kind|format|mode)$/.test(fold(name)) && typeof value === 'string' && secrecy.test(fold(value));
  });
  // One that says more, such as `secretName: 'TOKEN'`, stays unread and is shown.
  for (const [name, value] of signs) if (truthOf(value) !== undefined || !secrecy.test(fold(name))) fields.any(name);
  return signs.some(([, value]) => truthOf(value) !== false && value !== 'null');
}
