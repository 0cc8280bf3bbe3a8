// askuser posts here when a question ends or its person asks back, so a chat goes on with no page open.
import type { WebhookBody } from 'askuser/server';
import { Webhook } from 'standardwebhooks';
import { advance } from '@/lib/advance';
import { askuser } from '@/lib/askuser';

export async function POST(request: Request): Promise<Response> {
  const webhook = new Webhook(askuser().webhookSecret);
  let message: WebhookBody;
  try {
    message = webhook.verify(await request.text(), Object.fromEntries(request.headers)) as WebhookBody;
  } catch {
    return new Response('The signature is wrong, or too old.', { status: 401 });
  }
  const chat =
    (message.type === 'question.settled' || message.type === 'question.message') && message.data.metadata?.chat;
  // After any status but 2xx, askuser posts again.
  const isBusy = typeof chat === 'string' && (await advance(chat)) === 'busy';
  return new Response(null, { status: isBusy ? 503 : 204 });
}
