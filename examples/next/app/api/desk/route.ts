// Every open page calls this, to learn of what the person did in another tab or on another device.
import { deskVersion } from '@/lib/chats';
import { personIn } from '@/lib/sessions';

export async function POST(request: Request): Promise<Response> {
  const person = await personIn(request.headers);
  if (!person) return new Response('Sign in first.', { status: 401 });
  return Response.json({ version: await deskVersion(person) });
}
