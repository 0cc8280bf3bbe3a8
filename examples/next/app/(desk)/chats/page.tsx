import Link from 'next/link';
import { chatsOf } from '@/lib/chats';
import { requireStaff } from '@/lib/sessions';

export default async function AllChats({ searchParams }: PageProps<'/chats'>) {
  const asked = String((await searchParams).page);
  const page = /^[1-9]\d{0,5}$/.test(asked) ? Number(asked) : 1;
  const { chats, hasOlder } = await chatsOf(await requireStaff(), page);
  return (
    <div key={page} className="scroller">
      <div className="column">
        <h1>All chats</h1>
        {chats.length === 0 && <p className="empty">There are no chats here.</p>}
        <nav aria-label="All chats">
          {chats.map(({ id, title }) => (
            <Link key={id} href={`/chats/${id}`}>
              {title}
            </Link>
          ))}
        </nav>
        <p>
          {page > 1 && (
            <Link className="page-link" href={`/chats?page=${page - 1}`}>
              Newer
            </Link>
          )}
          {hasOlder && (
            <Link className="page-link" href={`/chats?page=${page + 1}`}>
              Older
            </Link>
          )}
        </p>
      </div>
    </div>
  );
}
