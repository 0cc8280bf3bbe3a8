import type { Issue } from '../../errors.ts';
import { checkJson } from '../../input/json.ts';
import { LIMITS } from '../../limits.ts';
import { type BaseField, type ValueRules, wrongType } from './field-type.ts';

/** Any JSON value. `null` and `''` are values too, so only leaving it out leaves it empty. */
export interface JsonField extends BaseField<'json', unknown> {}

export const jsonValue: ValueRules<JsonField> = {
  isEmpty: () => false,
  problemOf(value) {
    const issues: Issue[] = [];
    checkJson(issues, '', value, LIMITS.jsonValueBytes, LIMITS.nesting);
    if (!issues[0]) return undefined;
    const { limit, actual } = issues[0];
    if (limit !== LIMITS.jsonValueBytes) return wrongType(`JSON, at most ${LIMITS.nesting} levels deep`);
    return { code: 'tooLong', text: `must be at most ${limit} bytes long.`, limit, actual };
  },
};
