/**
 * `{ ...base, ...more }`, for the paths that every question takes. On Node 20, a literal that starts with a spread and adds
 * keys is 20 times slower, and `Object.assign` makes an object of over 16 keys a hash table, which is larger and slower to read.
 */
export function merged<Base extends object, const More extends object>(base: Base, more: More): Merged<Base, More> {
  return { __proto__: Object.prototype, ...base, ...more } as unknown as Merged<Base, More>;
}

type Merged<Base, More> = Base extends unknown ? Omit<Base, keyof More> & More : never;
