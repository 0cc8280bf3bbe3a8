import { notFound } from 'next/navigation';
import { Composer } from '@/components/composer';
import { Follow } from '@/components/follow';
import { Transcript } from '@/components/transcript';
import { ownChat, whyHeld } from '@/lib/chats';
import { requireStaff } from '@/lib/sessions';

export default async function ChatPage({ params }: PageProps<'/chats/[id]'>) {
  const chat = (await ownChat(await requireStaff(), (await params).id)) ?? notFound();
  const held = whyHeld(chat);
  return (
    <>
      <h1 className="unseen">Chat</h1>
      {held && <Follow url={`/api/chats/${chat.id}/resume`} version={chat.version} everyMs={1000} />}
      <div className="scroller from-end">
        <Transcript chat={chat} />
      </div>
      <Composer chat={chat.id} held={held} />
    </>
  );
}
