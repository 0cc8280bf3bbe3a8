/** For reporting a failure elsewhere, where a stack would show only the code that wrote the report. */
export function stacklessError(message: string): Error {
  const error = new Error(message);
  error.stack = message;
  return error;
}
