// One property of a JSON Schema, with the wrappers that libraries put around it taken off.
import { isBlank, isRecord } from '@askuser/core';

export type Keywords = Record<string, unknown>;

export interface Property {
  readonly keywords: Keywords;
  readonly isNullable: boolean;
}

// References can form a loop.
const mostWrappers = 8;

export function unwrap(given: unknown, root: Keywords, depth = 0): Property {
  const keywords = isRecord(given) && depth < mostWrappers ? given : {};
  const inner = (schema: unknown, outer: Keywords, isNullable: boolean): Property => {
    const property = unwrap({ ...(isRecord(schema) ? schema : {}), ...outer }, root, depth + 1);
    return isNullable ? { ...property, isNullable } : property;
  };

  const { $ref, ...besideRef } = keywords;
  if (typeof $ref === 'string' && $ref.startsWith('#/$defs/') && isRecord(root.$defs)) {
    return inner(root.$defs[$ref.slice('#/$defs/'.length)], besideRef, false);
  }
  for (const keyword of ['type', 'enum', 'anyOf', 'oneOf']) {
    const { [keyword]: members, ...rest } = keywords;
    if (!Array.isArray(members)) continue;
    const isNull = (member: unknown): boolean =>
      keyword === 'type' ? member === 'null' : member === null || (isRecord(member) && member.type === 'null');
    const others = members.filter((member) => !isNull(member));
    if (others.length === members.length) continue;
    if (others.length !== 1 || keyword === 'enum') return inner({ [keyword]: others }, rest, true);
    return inner(keyword === 'type' ? { type: others[0] } : others[0], rest, true);
  }
  return { keywords, isNullable: false };
}

export function isSecret({ keywords }: Property): boolean {
  return keywords.writeOnly === true || keywords.format === 'password';
}

/** A title of the wrong type is passed on, for the field's check to refuse. */
export function titleOr(title: unknown, otherwise: string): unknown {
  return typeof title === 'string' && isBlank(title) ? otherwise : (title ?? otherwise);
}
