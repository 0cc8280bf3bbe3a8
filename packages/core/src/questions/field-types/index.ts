// The tables of field types: one for asking, and one for answering, which is all that a page loads.

import { type BooleanField, booleanValue } from './boolean.ts';
import { type DateField, dateField, dateValue } from './date.ts';
import { type DatetimeField, datetimeField, datetimeValue } from './datetime.ts';
import type { FieldType, ValueRules } from './field-type.ts';
import { type FileField, fileField, fileValue } from './file.ts';
import { type JsonField, jsonValue } from './json.ts';
import { type ListField, listField, listValue } from './list.ts';
import { type MultiselectField, multiselectField, multiselectValue } from './multiselect.ts';
import { type NumberField, numberField, numberValue } from './number.ts';
import { type ObjectField, objectField, objectValue } from './object.ts';
import { type SecretField, secretField, secretValue } from './secret.ts';
import { type SelectField, selectField, selectValue } from './select.ts';
import { type TextField, textField, textValue } from './text.ts';

/** One input of a form. */
export type Field =
  | TextField
  | NumberField
  | DateField
  | DatetimeField
  | BooleanField
  | SelectField
  | MultiselectField
  | ObjectField<Field>
  | ListField<Field>
  | JsonField
  | SecretField
  | FileField;

const withNoOwnKeys = { shape: () => ({}), check(): void {} };

export const fieldTypes: { [F in Field as F['type']]: FieldType<F> } = {
  text: textField,
  number: numberField,
  date: dateField,
  datetime: datetimeField,
  boolean: withNoOwnKeys,
  select: selectField,
  multiselect: multiselectField,
  object: objectField as FieldType<ObjectField<Field>>,
  list: listField as FieldType<ListField<Field>>,
  json: withNoOwnKeys,
  secret: secretField,
  file: fileField,
};

export const valueRules: { [F in Field as F['type']]: ValueRules<F> } = {
  text: textValue,
  number: numberValue,
  date: dateValue,
  datetime: datetimeValue,
  boolean: booleanValue,
  select: selectValue,
  multiselect: multiselectValue,
  object: objectValue,
  list: listValue,
  json: jsonValue,
  secret: secretValue,
  file: fileValue,
};
