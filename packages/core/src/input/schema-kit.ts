// What the schemas of inputs are built from. Text limits are counted by the `check…` functions, in code points; they
// are noted here only so that generated JSON Schema states them.
import * as z from 'zod';
import { MOST_ISSUES_SHOWN } from '../errors.ts';
import { isRecord } from './json.ts';

export type Schema<Value> = z.ZodType<Value, Value>;

export const schemaKit = {
  flag: z.boolean().optional(),
  number: z.number().optional(),
  oneOf: <const Value extends string>(values: readonly Value[]): Schema<Value> => z.enum(values) as Schema<Value>,
  text: (maxLength: number, description: string): z.ZodString => z.string().meta({ maxLength, description }),
  json: (description: string): z.ZodOptional<z.ZodUnknown> => z.unknown().meta({ description }).optional(),

  /** Either of two kinds of value. `problem` is said of one that is neither. */
  either: <A, B>(first: Schema<A>, second: Schema<B>, problem: string, description: string): Schema<A | B> =>
    z.union([first, second], { error: problem }).meta({ description }),

  /** It fails to compile unless every field of `Value` has a schema. */
  object: <Value>(shape: { [F in keyof Required<Value>]: Schema<Value[F]> }): Schema<Value> =>
    z.strictObject(shape as z.ZodRawShape) as unknown as Schema<Value>,

  /** Objects that are told apart by `type`, each with its own shape. */
  byType: <Value>(shapes: Record<string, z.ZodRawShape>): Schema<Value> => {
    const members = Object.entries(shapes).map(([type, shape]) => z.strictObject({ type: z.literal(type), ...shape }));
    const error = ({ code }: { code: string }): string | undefined =>
      code === 'invalid_union' ? `must be one of ${Object.keys(shapes).join(', ')}.` : undefined;
    return z.discriminatedUnion('type', members as unknown as [z.ZodObject], { error }) as unknown as Schema<Value>;
  },

  /** A schema that is made at its first use, and that JSON Schema only describes: written out, one that holds its own kind has no end. */
  inner: <Value>(make: () => Schema<Value>, type: 'array' | 'object', description: string): Schema<Value> =>
    z.unknown().meta({ type, description }).pipe(z.lazy(make)) as Schema<Value>,

  /** An object with any keys, passed on as it is: zod would copy it, and lose the key `__proto__` in silence. */
  record: <Value>(description: string): Schema<Value> =>
    z.unknown().refine(isRecord, 'must be an object.').meta({ type: 'object', description }) as Schema<Value>,

  /** Counts first, and stops a long list at its first bad item. zod would make an issue of each, and fill the heap. */
  list: <Item>(item: Schema<Item>, maxItems: number): Schema<readonly Item[]> =>
    z.preprocess((value: readonly Item[], context) => {
      if (Array.isArray(value) && value.length > maxItems) {
        context.addIssue({
          code: 'custom',
          message: 'too many items',
          params: { limit: maxItems, actual: value.length },
        });
        return value;
      }
      if (!Array.isArray(value) || value.length <= MOST_ISSUES_SHOWN) return value;
      const firstBad = value.findIndex((each) => !item.safeParse(each).success);
      return firstBad < 0 ? value : value.slice(0, firstBad + 1);
    }, z.array(item).meta({ maxItems })),
};

export type SchemaKit = typeof schemaKit;
