/** What `askuser token` prints. A header line is for `curl -H @-`. */
export function tokenLine(token: string, { header }: { header?: boolean }): string {
  return header ? `Authorization: Bearer ${token}` : token;
}
