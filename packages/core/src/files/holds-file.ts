/** Whether there is a `File` anywhere in an answer, as deep as fields can be nested. */
export function holdsFile(value: unknown, levels = 9): boolean {
  if (value instanceof Blob) return true;
  return (
    levels > 0 && typeof value === 'object' && Object.values(value ?? {}).some((part) => holdsFile(part, levels - 1))
  );
}
