// Picking among options, for a question that has them and for a field.
import type { Option } from '@askuser/client/node';
import { splitLines } from '@askuser/core';
import type { Choice, Prompts } from '../prompt-types.ts';

interface Offer {
  readonly options: readonly Option[];
  readonly multiple?: boolean;
  readonly allowOther?: boolean;
  readonly optional?: boolean;
}

interface Picked {
  selected: string[];
  isOtherChosen?: boolean;
}

export async function pickOptions(
  title: string,
  { options, multiple, allowOther, optional }: Offer,
  prompts: Prompts,
  initial?: Picked,
): Promise<Picked | undefined> {
  for (const { label, preview } of options) {
    if (preview)
      prompts.listing(
        `Preview of ${label}`,
        splitLines(preview).map((text) => ({ text })),
      );
  }
  const choices: Choice<Option | 'other' | 'none'>[] = options.map((option) => ({
    value: option,
    label: option.label + (option.recommended ? ' (recommended)' : ''),
    hint: option.description,
  }));
  if (allowOther) choices.push({ value: 'other', label: 'Something else…' });
  if (optional && !multiple) choices.push({ value: 'none', label: 'Leave it empty' });

  const start: (Option | 'other' | 'none')[] = options.filter(({ id }) => initial?.selected.includes(id));
  if (initial?.isOtherChosen) start.push('other');
  const picked = multiple
    ? await prompts.chooseSome(title, choices, start)
    : [await prompts.chooseOne(title, choices, start[0] ?? 'none')];
  if (!picked || picked.includes(undefined as never)) return undefined;
  const selected = options.filter((option) => picked.includes(option)).map(({ id }) => id);
  return { selected, isOtherChosen: picked.includes('other') };
}
