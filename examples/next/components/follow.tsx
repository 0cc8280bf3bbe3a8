'use client';
import { useRouter } from 'next/navigation';
import { useEffect } from 'react';

interface Props {
  /** Replies to a POST with the latest `version`, at once. */
  url: string;
  /** The one that is drawn. */
  version: number;
  everyMs: number;
}

/** Has the server draw the page again whenever what it shows has changed. */
export function Follow({ url, version, everyMs }: Props) {
  const router = useRouter();
  useEffect(() => {
    let isStopped = false;
    async function check(): Promise<void> {
      // If the server is away, the next round tries again.
      const reply = await fetch(url, { method: 'POST' }).catch(() => undefined);
      const latest = await reply?.json().catch(() => undefined);
      const isRefused = reply?.status === 401 || reply?.status === 404;
      if (!isStopped && (isRefused || (latest && latest.version !== version))) router.refresh();
    }
    async function poll(): Promise<void> {
      while (!isStopped) {
        if (!document.hidden) await check();
        await new Promise((resolve) => setTimeout(resolve, everyMs));
      }
    }
    poll();
    return () => {
      isStopped = true;
    };
  }, [url, version, everyMs, router]);
  return null;
}
