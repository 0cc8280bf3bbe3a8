// A link's token names one person and one question. It has no date: how long it lasts is read from the question.
import { createHmac } from 'node:crypto';
import { JOSEError } from 'jose/errors';
import { SignJWT } from 'jose/jwt/sign';
import { jwtVerify } from 'jose/jwt/verify';

export interface LinkPayload {
  id: string;
  user: string;
  tenant: string;
  /** Set if a channel sent it. See `routeOf`. */
  route?: string | undefined;
}

const header = { alg: 'HS256', typ: 'askuser-link' };
const audience = 'askuser-link';
const start = `${Buffer.from(JSON.stringify(header)).toString('base64url')}.`;

/** Whether it is meant as a link's token. It may still be forged, cut short or too old. */
export function isLinkToken(token: string | undefined): token is string {
  return token?.startsWith(start) === true;
}

/** A derived key: an app that signs its sessions with the same secret, and checks no audience, would take a link for one. */
export function linkKeyOf(secret: string): Uint8Array {
  return createHmac('sha256', secret).update(audience).digest();
}

/** The same payload gives the same token, so a message that is sent twice holds one link. */
export function signLink(key: Uint8Array, { id, user, tenant, route }: LinkPayload): Promise<string> {
  return new SignJWT({ id, tenant, route }).setProtectedHeader(header).setAudience(audience).setSubject(user).sign(key);
}

export async function verifyLink(key: Uint8Array, token: string): Promise<LinkPayload | undefined> {
  try {
    const { payload } = await jwtVerify<Omit<LinkPayload, 'user'> & { sub: string }>(token, key, {
      algorithms: [header.alg],
      audience,
    });
    return { id: payload.id, user: payload.sub, tenant: payload.tenant, route: payload.route };
  } catch (error) {
    if (error instanceof JOSEError) return undefined;
    throw error;
  }
}
