'use server';
// Anyone can call a server action with any arguments, so each one checks for itself.
import { revalidatePath } from 'next/cache';
import { notFound, redirect } from 'next/navigation';
import { after } from 'next/server';
import { advance } from '@/lib/advance';
import { addText, createChat, isIdle, ownChat } from '@/lib/chats';
import { endSession, requirePerson, startSession } from '@/lib/sessions';
import { people } from '@/lib/shop';

export async function signIn(form: FormData): Promise<void> {
  await startSession(people.find((person) => person === form.get('person')) ?? notFound());
  redirect('/');
}

export async function signOut(): Promise<void> {
  await endSession();
  redirect('/sign-in');
}

/** With no `chat` in the form, it starts one. It gives the reason if it refuses the message. */
export async function send(form: FormData): Promise<string | undefined> {
  const person = await requirePerson();
  const text = String(form.get('text') ?? '').trim();
  if (!text || text.length > 4000) return 'Write 1 to 4,000 characters.';

  const chat = form.has('chat') ? ((await ownChat(person, String(form.get('chat')))) ?? notFound()) : undefined;
  if (chat && !(isIdle(chat) && (await addText(chat, text))))
    return 'The assistant has not finished. Send it again when it has.';

  const id = chat?.id ?? (await createChat(person, text));
  after(() => advance(id));
  revalidatePath('/', 'layout');
  if (!chat) redirect(`/chats/${id}`);
}
