// Files that people send. They stay with Telegram until their answer is sent.
import { type AnswerInput, ChannelError, type Question } from '@askuser/core';
import { filesIn, mapFiles } from '@askuser/core/files';
import { fetchOnce } from '@askuser/server/outbound';
import type { Document, Message } from 'grammy/types';
import { apiOf, type Bot } from './bot.ts';

export interface ChatFile {
  /** Telegram's. */
  readonly id: string;
  readonly name: string;
  readonly mediaType: string;
  readonly bytes: number;
}

export type Download = (file: ChatFile) => Promise<File>;

const DOWNLOAD_MS = 60_000;

export function fileIn({ message_id, photo, document, video, audio, voice }: Message): ChatFile | undefined {
  // A photo comes as JPEG, in several sizes, of which the last is the largest.
  const largest = photo?.at(-1);
  const sent: Document | undefined = largest
    ? { ...largest, file_name: `photo-${message_id}.jpg`, mime_type: 'image/jpeg' }
    : (document ?? video ?? audio ?? voice);
  if (!sent) return undefined;
  const {
    file_id: id,
    file_name: name = `file-${message_id}`,
    mime_type = 'application/octet-stream',
    file_size = 0,
  } = sent;
  return { id, name, mediaType: mime_type.toLowerCase(), bytes: file_size };
}

export function downloader(bot: Bot, closing: AbortSignal): Download {
  return async ({ id, name, mediaType }) => {
    const signal = AbortSignal.any([closing, AbortSignal.timeout(DOWNLOAD_MS)]);
    const { file_path } = await apiOf(bot, signal).getFile(id);
    const response = await fetchOnce(`${bot.apiRoot}/file/bot${bot.token}/${file_path}`, { signal });
    const content = await response.arrayBuffer();
    if (!response.ok) throw new ChannelError(`Telegram refused to give a file (${response.status}).`);
    return new File([content], name, { type: mediaType });
  };
}

/** Takes an answer that has a `ChatFile` in the place of each file. */
export async function withFiles(question: Question, answer: AnswerInput, download: Download): Promise<AnswerInput> {
  const fetched = new Map<unknown, File>();
  for (const file of filesIn<ChatFile>(question, answer)) fetched.set(file, await download(file));
  return fetched.size > 0 ? mapFiles(question, answer, (files) => files.map((file) => fetched.get(file))) : answer;
}
