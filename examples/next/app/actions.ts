'use server';
// Anyone can call a server action with any arguments, so each one checks for itself.
import { revalidatePath } from 'next/cache';
import { notFound, redirect } from 'next/navigation';
import { after } from 'next/server';
import { advance } from '@/lib/advance';
import { askuser } from '@/lib/askuser';
import { addText, createChat, deleteChatsAbout, isIdle, ownChat } from '@/lib/chats';
import { setInFinance } from '@/lib/finance';
import { endSession, requireStaff, startSession } from '@/lib/sessions';
import { customerOf, shopOf, shops } from '@/lib/shop';

export async function signIn(form: FormData): Promise<void> {
  const tenant = Object.keys(shops).find((each) => each === form.get('tenant')) ?? notFound();
  const name = String(form.get('name'));
  if (!shopOf(tenant).staff.includes(name) && !customerOf(tenant, name)) notFound();
  await startSession({ tenant, name });
  redirect('/');
}

export async function signOut(): Promise<void> {
  await endSession();
  redirect('/sign-in');
}

/** With no `chat` in the form, it starts one. It gives the reason if it refuses the message. */
export async function send(form: FormData): Promise<string | undefined> {
  const person = await requireStaff();
  const text = String(form.get('text') ?? '').trim();
  if (!text || text.length > 4000) return 'Write 1 to 4,000 characters.';

  const chat = form.has('chat') ? ((await ownChat(person, String(form.get('chat')))) ?? notFound()) : undefined;
  if (chat && !(isIdle(chat) && (await addText(chat, text))))
    return 'The assistant has not finished. Send it again when it has.';

  const id =
    chat?.id ?? (await createChat(person, (customerOf(person.tenant, form.get('customer')) ?? notFound()).id, text));
  after(() => advance(id));
  revalidatePath('/', 'layout');
  if (!chat) redirect(`/chats/${id}`);
}

// In this demo anyone on the staff may do these two. In your app, check a role.

export async function setFinance(form: FormData): Promise<void> {
  const { tenant } = await requireStaff();
  const name = shopOf(tenant).staff.find((each) => each === form.get('name')) ?? notFound();
  await setInFinance(tenant, name, form.has('joins'));
  // Someone who left could not decide even without this. It shows what is waiting to someone who joined.
  await askuser().server.groupChanged({ tenant, group: 'finance' });
  revalidatePath('/people');
}

/** Gives what happened, in words. */
export async function eraseCustomer(_last: unknown, form: FormData): Promise<string> {
  const { tenant } = await requireStaff();
  const { id } = customerOf(tenant, form.get('customer')) ?? notFound();
  if (!(await deleteChatsAbout(tenant, id)))
    return 'The assistant is at work on one of their chats. Try again in a moment.';
  const { questions } = await askuser().server.erase({ tenant, about: `customer:${id}` });
  revalidatePath('/', 'layout');
  return `Their chats are erased, and so are the questions about them: ${questions}.`;
}
