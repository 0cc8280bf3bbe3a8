/** The `runs` of `advanceRun`, kept as JSON, as a database would keep them. */
export function memoryRuns() {
  const saved = new Map();
  return {
    load: async (id) => structuredClone(saved.get(id)),
    async save(id, run) {
      const isNext = (saved.get(id)?.version ?? 0) === run.version - 1;
      if (isNext) saved.set(id, JSON.parse(JSON.stringify(run)));
      return isNext;
    },
  };
}
