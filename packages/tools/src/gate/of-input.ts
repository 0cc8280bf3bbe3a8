/** A value, or a function that makes it from the tool's input. */
export type OfInput<Input, Value> = Value | ((input: Input) => Value | undefined | PromiseLike<Value | undefined>);

export async function resolved<Input, Value>(
  given: OfInput<Input, Value> | undefined,
  input: Input,
): Promise<Value | undefined> {
  return typeof given === 'function' ? (given as (input: Input) => Value | undefined)(input) : given;
}
