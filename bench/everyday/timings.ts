import type { Lab } from '../lab.ts';
import { median } from '../measure.ts';
import { figure, printTable } from '../report.ts';

/** Five by default. Each of these runs takes far longer than a round trip. */
export const runsOf = (lab: Lab): number => Math.ceil(lab.rounds / 2);

/** A table of medians, whose rows and columns come in the order in which they are first noted. */
export class Timings {
  readonly #rows = new Map<string, Map<string, number[]>>();

  note(row: string, column: string, ms: number): void {
    const cells = this.#rows.get(row) ?? new Map<string, number[]>();
    this.#rows.set(row, cells.set(column, [...(cells.get(column) ?? []), ms]));
  }

  async time<Result>(row: string, column: string, work: () => Promise<Result>): Promise<Result> {
    const start = performance.now();
    const result = await work();
    this.note(row, column, performance.now() - start);
    return result;
  }

  print(title: string): void {
    const columns = [...new Set([...this.#rows.values()].flatMap((cells) => [...cells.keys()]))];
    const rows = [...this.#rows].map(([row, cells]) => [
      row,
      ...columns.map((column) => figure(median(cells.get(column) ?? []))),
    ]);
    printTable(`${title}, median ms`, ['', ...columns], rows);
  }
}
