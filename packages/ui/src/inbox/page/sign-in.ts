import { ownFolder } from './own-server.ts';
import { preference, setPreference } from './preferences.ts';

// Two servers behind one proxy share an origin, so each folder has a token of its own.
const tokenKey = `token ${ownFolder.pathname}` as const;

export const storedToken = (): string | undefined => preference(tokenKey);
/** Undefined signs out. */
export const storeToken = (token: string | undefined): void => setPreference(tokenKey, token);

/** The signed token or the one-time code in a sign-in link, or the token in a question's link. */
export function secretInLink(link: string, name: 'token' | 'code' | 'link'): string | undefined {
  const encoded = new RegExp(`#(?:.*&)?${name}=([^&]*)`).exec(link)?.[1];
  // Not as a form's value, in which a plus would be a space.
  return encoded && (new URLSearchParams(`${name}=${encoded.replaceAll('+', '%2B')}`).get(name) ?? undefined);
}

/** Takes it out of the address bar, so that it is not bookmarked, shared or seen over a shoulder. The place stays. */
export function takeFromAddress(name: 'token' | 'code'): string | undefined {
  const secret = secretInLink(location.hash, name);
  if (secret === undefined) return undefined;
  const rest = location.hash
    .slice(1)
    .split('&')
    .filter((part) => !part.startsWith(`${name}=`));
  history.replaceState(null, '', location.pathname + location.search + (rest.length > 0 ? `#${rest.join('&')}` : ''));
  return secret;
}

/** Calls back when another tab signs in or out. */
export function watchStoredToken(onChange: () => void): void {
  addEventListener('storage', ({ key }) => {
    if (key === `askuser.${tokenKey}` || key === null) onChange();
  });
}

interface Payload {
  name?: string;
  tenant?: string;
  isExpired?: boolean;
  /** Only in a link's token. */
  questionId?: string;
}

/** What a signed token says of itself. It is not verified, so it serves only to word and to tidy the page. */
export function payloadOf(token: string | undefined): Payload {
  try {
    const base64 = (token?.split('.')[1] ?? '').replaceAll('-', '+').replaceAll('_', '/');
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const { sub, tenant, exp, aud, id } = JSON.parse(new TextDecoder().decode(bytes));
    return {
      name: sub,
      tenant,
      isExpired: exp * 1000 <= Date.now(),
      questionId: aud === 'askuser-link' ? id : undefined,
    };
  } catch {
    return {};
  }
}

/** Two tokens that name nobody are taken for two people's. */
export function isSamePerson(token: string | undefined, other: string | undefined): boolean {
  const [a, b] = [payloadOf(token), payloadOf(other)];
  return token === other || (a.name !== undefined && a.name === b.name && a.tenant === b.tenant);
}
