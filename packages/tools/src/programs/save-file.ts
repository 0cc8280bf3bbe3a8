import { writeFile } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { toFileName } from '@askuser/core/files';

/** Saves a person's file, for this account alone, and gives its path. It replaces nothing, and follows no link. */
export async function saveFile(folder: string, file: File): Promise<string> {
  // Tools read some hidden files as their settings, and take a name with a dash in front for a flag.
  const { name, ext } = parse(toFileName(file.name).replace(/^(?=[.-])/, '_'));
  const bytes = new Uint8Array(await file.arrayBuffer());
  for (let count = 1; ; count++) {
    const path = join(folder, `${name}${count > 1 ? `-${count}` : ''}${ext}`);
    try {
      await writeFile(path, bytes, { flag: 'wx', mode: 0o600 });
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  }
}
