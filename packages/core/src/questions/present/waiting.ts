type Child = { readonly parentId?: string };

/** Whether a running task is held up by one of the questions that wait for the reader: its own, or a subtask's. */
export function waitsForReader(
  { id, status }: { readonly id: string; readonly status: string },
  waiting: readonly Child[],
  openTask: (id: string) => Child | undefined,
): boolean {
  const leadsHere = ({ parentId }: Child = {}): boolean =>
    parentId !== undefined && (parentId === id || leadsHere(openTask(parentId)));
  return status === 'running' && waiting.some(leadsHere);
}
