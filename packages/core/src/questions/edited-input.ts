// The type of an action's input once a person may have edited it.
import type { Json } from '../input/json.ts';

/** A request is inferred as a constant, but its asker gets a copy to do with as it likes. */
type Writable<Value> = Json extends Value
  ? Value
  : Value extends object
    ? { -readonly [Key in keyof Value]: Writable<Value[Key]> }
    : Value;

/** Only the JSON type is kept, so nothing is known of what is inside an edited array or object. */
type Widened<Value> = Value extends string
  ? string
  : Value extends number
    ? number
    : Value extends boolean
      ? boolean
      : Value extends readonly unknown[]
        ? Json[]
        : Value extends object
          ? { [key: string]: Json }
          : Value;

type Edited<Value, Edit> = Edit extends { type: 'select'; options: readonly { id: infer Id }[] }
  ? Value | Id
  : Edit extends { type: 'multiselect'; options: readonly { id: infer Id }[] }
    ? ((Value extends readonly (infer Item)[] ? Item : never) | Id)[]
    : Widened<Value>;

/** Those of the edits, which are keys or fields, that may be about this key. */
type EditsOf<Key, Edit> = Edit extends string
  ? Key extends Edit
    ? Edit
    : never
  : Edit extends { id: infer Id }
    ? Key extends Id
      ? Edit
      : never
    : never;

export type EditedInput<Input, Edit> = Input extends unknown
  ? {
      -readonly [Key in keyof Input]: [EditsOf<Key, Edit>] extends [never]
        ? Writable<Input[Key]>
        : Edited<Input[Key], EditsOf<Key, Edit>>;
    }
  : never;
