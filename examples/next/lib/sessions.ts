// A DEMO sign-in: it asks for no password, so anyone can be anyone. Put your own in its place.
import { randomUUID } from 'node:crypto';
import { cookies, headers } from 'next/headers';
import { redirect } from 'next/navigation';
import { sql } from './database';
import { customerOf } from './shop';

export interface Person {
  tenant: string;
  /** A name on the staff, or a customer's id. */
  name: string;
}

const cookieName = 'desk-session';
const cookiePattern = new RegExp(`(?:^|; *)${cookieName}=([\\w-]+)`);

/** Who sent a request. The pages, the routes and askuser all go by this. */
export async function personIn(request: Pick<Headers, 'get'>): Promise<Person | undefined> {
  const token = request.get('cookie')?.match(cookiePattern)?.[1];
  if (!token) return undefined;
  const [session] = await sql<Person>`select tenant, name from sessions where token = ${token}`;
  return session;
}

export async function requirePerson(): Promise<Person> {
  return (await personIn(await headers())) ?? redirect('/sign-in');
}

export async function requireStaff(): Promise<Person> {
  const person = await requirePerson();
  return customerOf(person.tenant, person.name) ? redirect('/requests') : person;
}

export async function startSession({ tenant, name }: Person): Promise<void> {
  const token = randomUUID();
  await sql`insert into sessions values (${token}, ${tenant}, ${name})`;
  // Behind HTTPS, add `secure: true`.
  (await cookies()).set(cookieName, token, { httpOnly: true, sameSite: 'lax' });
}

export async function endSession(): Promise<void> {
  const jar = await cookies();
  await sql`delete from sessions where token = ${jar.get(cookieName)?.value ?? ''}`;
  jar.delete(cookieName);
}
