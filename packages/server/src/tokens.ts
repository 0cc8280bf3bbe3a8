// For the commands that sign a token, which would start several times slower if they loaded the whole server.
export { OWN_AGENT } from './access/access.ts';
export { type SignedTokens, signedTokens } from './access/signed-tokens.ts';
