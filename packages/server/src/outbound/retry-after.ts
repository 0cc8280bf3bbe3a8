/** The wait that a `Retry-After` header asks for, in seconds or as a date. Undefined if it asks for none. */
export function retryAfterMsIn(header: string | null | undefined): number | undefined {
  const ms = /^\d+$/.test(header ?? '') ? Number(header) * 1000 : Date.parse(header ?? '') - Date.now();
  return ms > 0 ? ms : undefined;
}
