// Picking among options, for a question that has them and for a field.
import type { Option } from '@askuser/client/node';
import { LIMITS, matcherOf, splitLines } from '@askuser/core';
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

type Row = Option | 'other' | 'none' | 'search';

export async function pickOptions(
  title: string,
  { options: all, multiple, allowOther, optional }: Offer,
  prompts: Prompts,
  initial?: Picked,
): Promise<Picked | undefined> {
  const isLong = all.length > LIMITS.options;
  const options = isLong ? await searchAmong(title, all, initial?.selected ?? [], prompts) : all;
  if (!options) return undefined;
  for (const { label, preview } of options) {
    if (preview)
      prompts.listing(
        `Preview of ${label}`,
        splitLines(preview).map((text) => ({ text })),
      );
  }
  const choices: Choice<Row>[] = options.map((option) => ({
    value: option,
    label: option.label + (option.recommended ? ' (recommended)' : ''),
    hint: option.description,
  }));
  if (isLong) choices.push({ value: 'search', label: multiple ? 'Search for more…' : 'Search again…' });
  if (allowOther) choices.push({ value: 'other', label: 'Something else…' });
  if (optional && !multiple) choices.push({ value: 'none', label: 'Leave it empty' });

  const start: Row[] = options.filter(({ id }) => initial?.selected.includes(id));
  if (initial?.isOtherChosen) start.push('other');
  const picked = multiple
    ? await prompts.chooseSome(title, choices, start)
    : [await prompts.chooseOne(title, choices, start[0] ?? 'none')];
  if (!picked || picked.includes(undefined as never)) return undefined;
  const selected = options.filter((option) => picked.includes(option)).map(({ id }) => id);
  const now = { selected, isOtherChosen: picked.includes('other') };
  if (!picked.includes('search')) return now;
  return pickOptions(title, { options: all, multiple, allowOther, optional }, prompts, multiple ? now : initial);
}

/** Those that match what the person types, and those that are picked already. */
async function searchAmong(
  title: string,
  options: readonly Option[],
  picked: readonly string[],
  prompts: Prompts,
): Promise<Option[] | undefined> {
  const placeholder = `Search ${options.length} options, or press Enter for all`;
  const search = await prompts.text(title, { placeholder, draftName: 'search' });
  prompts.forget('search');
  if (search === undefined) return undefined;
  const matches = matcherOf(search) ?? (() => true);
  const found = options.filter(({ label, description = '' }) => matches(`${label}\n${description}`));
  if (found.length === 0) prompts.warn('No option matches.');
  return options.filter((option) => found.includes(option) || picked.includes(option.id));
}
