import { cancelOrphans, end, newWorld, nextDeadline, orphansIn, passTime, show } from './reference.ts';
import { run } from './reference-commands.ts';

/** JSON with sorted keys, so that equal values are equal text. */
export const textOf = (value) =>
  JSON.stringify(value, (_key, item) =>
    item?.constructor === Object ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item,
  );

const lineFor = (facts, { checkpoint, show, claim }) => textOf({ ...facts, checkpoint, show, claim });

/** One of the earlier worlds for each state in which this call may have found its parent, or the task that it continues. */
function parentsFor({ command: { input, target } }, earlier) {
  const stateIn = ({ records }) => {
    const parent = (input.parent || input.continues) && records.find(({ name }) => name === target);
    return `${parent?.status} ${parent?.attempt} ${!parent?.lapsed}`;
  };
  return new Map(earlier.map((world) => [stateIn(world), world]));
}

/**
 * Keeps every world that explains all that the servers have said. Commands that overlap may have run in any order, and
 * one with no reply may or may not have run. If no world is left, a server has done what the reference cannot.
 */
export class Oracle {
  #worlds;

  constructor(now) {
    this.#worlds = [newWorld(now)];
  }

  get nextDeadline() {
    return nextDeadline(this.#worlds[0]);
  }

  passTime(until, timersFire) {
    for (const world of this.#worlds) passTime(world, until, timersFire);
  }

  /** `calls` overlapped. Each has a command, and a reply unless that was lost. */
  explain(calls) {
    const [seen, ends] = [new Set(), []];
    const visit = (world, left, earlier) => {
      const text = JSON.stringify(world);
      const state = text + left.map((call) => [calls.indexOf(call), ...parentsFor(call, earlier).keys()]);
      if (seen.has(state)) return;
      seen.add(state);
      if (left.length === 0) return ends.push(JSON.parse(text));
      for (const { name } of orphansIn(world)) {
        const next = JSON.parse(text);
        end(
          next,
          next.records.find((record) => record.name === name),
          'cancelled',
        );
        visit(next, left, [...earlier, next]);
      }
      for (const call of left) {
        const rest = left.filter((other) => other !== call);
        if (!call.reply) visit(world, rest, earlier);
        for (const parents of parentsFor(call, earlier).values()) {
          const next = JSON.parse(text);
          const reply = run(next, call.command, parents);
          if (!call.reply || textOf(reply) === textOf(call.reply)) visit(next, rest, [...earlier, next]);
        }
      }
    };
    for (const world of this.#worlds) visit(world, calls, [world]);
    if (ends.length === 0) {
      const world = structuredClone(this.#worlds[0]);
      const inOrder = calls.map(({ command }) => textOf(run(world, command, world)));
      throw new Error(
        `Reference: no order explains the replies. In the order sent, it replies:\n${inOrder.join('\n')}`,
      );
    }
    this.#worlds = ends;
  }

  /** `stored` is every record in the store with its facts, once the servers have nothing left to do. */
  compare(stored) {
    const actual = stored.map(({ facts, record }) => lineFor(facts, record));
    const linesOf = (world) => world.records.map((record) => lineFor(show(world, record), record));
    for (const world of this.#worlds) cancelOrphans(world);
    const matching = this.#worlds.filter((world) => linesOf(world).join() === actual.join());
    if (matching.length === 0) {
      const expected = linesOf(this.#worlds[0]);
      const only = (these, those) => these.filter((line) => !those.includes(line)).join('\n');
      throw new Error(`Reference: the store holds\n${only(actual, expected)}\nand not\n${only(expected, actual)}`);
    }
    this.#worlds = [...new Map(matching.map((world) => [textOf(world), world])).values()];
  }
}
