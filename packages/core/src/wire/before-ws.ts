// Import this before `ws`, or before a package that loads it. Next.js on webpack puts an empty module in place of `ws`'s
// optional addon, which `ws` then calls: "b.mask is not a function". `ws` reads this variable once, as it loads.

declare const __webpack_require__: unknown;

const isOurSetting = typeof __webpack_require__ === 'function' && !process.env.WS_NO_BUFFER_UTIL;
if (isOurSetting) process.env.WS_NO_BUFFER_UTIL = '1';

/** Leaves the environment as it was. The call also keeps this module ahead of `ws` in the build, which a bare import does not. */
export function afterWsHasLoaded(): void {
  if (isOurSetting) delete process.env.WS_NO_BUFFER_UTIL;
}
