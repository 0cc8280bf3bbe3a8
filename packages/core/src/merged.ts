/** `{ ...base, ...more }`, for the paths that every question takes: on Node 20, a spread that adds keys is 7 times slower. */
export function merged<Base extends object, const More extends object>(base: Base, more: More): Merged<Base, More> {
  return Object.assign({}, base, more) as unknown as Merged<Base, More>;
}

type Merged<Base, More> = Base extends unknown ? Omit<Base, keyof More> & More : never;
