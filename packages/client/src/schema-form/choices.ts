// The ways in which a JSON Schema lists the values to choose from.
import { countCodePoints, isBlank, isRecord, LIMITS, type Option } from '@askuser/core';
import { type Keywords, titleOr } from './property.ts';

export interface Choice {
  readonly option: Option;
  /** What the schema has for it. An option's id is always text. */
  readonly value: unknown;
}

/** Undefined unless it is such a list. */
export function choicesOf(keywords: Keywords): Choice[] | undefined {
  const members = membersOf(keywords);
  const isScalar = (member: unknown): boolean =>
    isRecord(member) && ['string', 'number', 'boolean'].includes(typeof member.const);
  if (!members?.every(isScalar)) return undefined;
  const listed = members as Keywords[];
  const distinct = [...new Map(listed.map((member) => [member.const, member])).values()];
  const texts = new Set(distinct.map((member) => String(member.const)));
  const taken = new Set<string>();
  return distinct.map(({ const: value, title, description }, index) => {
    let id = String(value);
    if (isBlank(id) || countCodePoints(id) > LIMITS.optionId || taken.has(id)) {
      id = `option-${index + 1}`;
      while (texts.has(id)) id += '+';
    }
    taken.add(id);
    const label = titleOr(title, labelOf(value));
    return { value, option: { id, label, ...(description !== undefined && { description }) } as Option };
  });
}

function labelOf(value: unknown): string {
  if (value === '') return '(empty)';
  return isBlank(String(value)) ? JSON.stringify(value) : String(value);
}

/** The id of the option that stands for a value. */
export function idOf(choices: readonly Choice[], value: unknown): string {
  return choices.find((choice) => choice.value === value)?.option.id ?? String(value);
}

function membersOf(keywords: Keywords): unknown[] | undefined {
  const { enum: values, enumNames, oneOf, anyOf = oneOf } = keywords;
  if (Array.isArray(values)) {
    return values.map((value, index) => ({
      const: value,
      title: Array.isArray(enumNames) ? enumNames[index] : undefined,
    }));
  }
  if (Array.isArray(anyOf)) return anyOf;
  return 'const' in keywords ? [{ const: keywords.const }] : undefined;
}
