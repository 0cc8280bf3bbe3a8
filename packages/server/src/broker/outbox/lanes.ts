import type { LaneShare } from '../../stores/store.ts';
import { encodeName } from '../rows/names.ts';

/** Where a message waits its turn. Tenants take turns, and within a tenant its lanes do. It is stored. */
export function outboxLane(tenant: string, name: string): string {
  return `${encodeName(tenant)}/${encodeName(name)}`;
}

/** The lane of messages that were stored with none. They may be anyone's, so `mostInLane` does not apply to it. */
export const NO_LANE = '';

export const MOST_AT_ONCE = 32;
/** Places beyond those, for tenants with nothing under way, who so need not wait for another's slow deliveries. */
const sparePlaces = 8;

/** A tenant or a lane, while places are shared out. */
interface Claimant {
  underWay: number;
}

interface Tenant extends Claimant {
  readonly lanes: (Claimant & { readonly name: string })[];
}

/** Knows which of a topic's lanes have messages due, and shares the free places out among them. */
export class Lanes {
  readonly #mostInLane: number;
  /** By tenant. At both levels, whoever was served longest ago comes first. */
  readonly #due = new Map<string, Set<string>>();
  /** Those that were added since places were last shared out, which the take under way may not have seen. */
  readonly #fresh = new Set<string>();

  constructor(mostInLane: number = MOST_AT_ONCE) {
    this.#mostInLane = mostInLane;
  }

  add(lane: string): void {
    this.#fresh.add(lane);
    this.#enter(lane);
  }

  /** Takes the store's word for which lanes have messages due. */
  update(due: readonly string[]): void {
    const kept = new Set([...due, ...this.#fresh]);
    for (const [tenant, lanes] of this.#due) {
      for (const lane of lanes) if (!kept.has(lane)) lanes.delete(lane);
      if (lanes.size === 0) this.#due.delete(tenant);
    }
    for (const lane of due) this.#enter(lane);
  }

  /** A take begins, and will see all that was committed so far. */
  startTake(): void {
    this.#fresh.clear();
  }

  /** Sends a lane and its tenant to the back. */
  served(lane: string): void {
    const tenant = tenantOf(lane);
    const lanes = this.#due.get(tenant);
    if (!lanes?.delete(lane)) return;
    this.#due.delete(tenant);
    this.#due.set(tenant, lanes.add(lane));
  }

  /** Gives each free place to the tenant with the fewest under way, and within it to such a lane. `busy` has a lane for each delivery. */
  share(busy: readonly string[], isOpen: (lane: string) => boolean): LaneShare[] {
    const hasRoom = ({ name, underWay }: Tenant['lanes'][number]): boolean =>
      name === NO_LANE || underWay < this.#mostInLane;
    const [inLane, inTenant] = [tally(busy), tally(busy.map(tenantOf))];
    let tenants = [...this.#due].map(
      ([tenant, lanes]): Tenant => ({
        underWay: inTenant.get(tenant) ?? 0,
        lanes: [...lanes]
          .filter(isOpen)
          .map((name) => ({ name, underWay: inLane.get(name) ?? 0 }))
          .filter(hasRoom),
      }),
    );
    const given: string[] = [];
    for (let used = busy.length; used < MOST_AT_ONCE + sparePlaces; used++) {
      tenants = tenants.filter(({ lanes }) => lanes.length > 0);
      if (tenants.length === 0) break;
      const tenant = leastBusy(tenants);
      if (used >= MOST_AT_ONCE && tenant.underWay > 0) break;
      const lane = leastBusy(tenant.lanes);
      given.push(lane.name);
      tenant.underWay++;
      lane.underWay++;
      if (!hasRoom(lane)) tenant.lanes.splice(tenant.lanes.indexOf(lane), 1);
    }
    return [...tally(given)].map(([lane, count]) => ({ lane, count }));
  }

  #enter(lane: string): void {
    const tenant = tenantOf(lane);
    this.#due.set(tenant, (this.#due.get(tenant) ?? new Set<string>()).add(lane));
  }
}

function tenantOf(lane: string): string {
  return lane.slice(0, lane.indexOf('/') + 1);
}

/** The first of them, if several are equal. */
function leastBusy<C extends Claimant>(claimants: readonly C[]): C {
  return claimants.reduce((least, next) => (next.underWay < least.underWay ? next : least));
}

function tally(names: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}
