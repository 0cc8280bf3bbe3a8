// The photo that a customer sent, for the owner of the chat that asked for it.
import { agentOf } from '@/lib/askuser';
import { ownChat } from '@/lib/chats';
import { personIn } from '@/lib/sessions';

export async function GET(
  request: Request,
  { params }: RouteContext<'/api/chats/[id]/photos/[question]'>,
): Promise<Response> {
  const { id, question } = await params;
  const person = await personIn(request.headers);
  const chat = person && (await ownChat(person, id));
  const questions = chat && agentOf(chat.tenant).questions;
  const asked = await questions?.get(question).catch(() => undefined);
  const photo = asked?.metadata?.chat === id && (await questions?.file(question, 0).catch(() => undefined));
  if (!photo) return new Response('You have no such photo.', { status: 404 });
  // A customer's file must never run as a page of this app.
  const headers = {
    'content-security-policy': 'sandbox',
    'x-content-type-options': 'nosniff',
    'cache-control': 'no-store',
  };
  return new Response(photo, { headers });
}
