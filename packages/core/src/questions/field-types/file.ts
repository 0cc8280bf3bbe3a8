import { issueAt, LIMITS } from '../../limits.ts';
import { type BaseField, type FieldType, type ValueRules, wrongType } from './field-type.ts';

/** Its value is always a list. An answer has 10 files at most, of 10 MiB each and 25 MiB in all. */
export interface FileField extends BaseField<'file', undefined> {
  /**
   * Media types such as `application/pdf` or `image/*`, and endings such as `.csv`: a list, or one text with commas.
   * `image/*` leaves out SVG, which can hold a script. Only an image's or a PDF's type is checked against its bytes.
   */
  readonly accept?: string | readonly string[];
  /** Takes more than one file. False by default. */
  readonly multiple?: boolean;
}

/** A file as an answer lists it. */
export type FileInfo = {
  /** Has no folder in it, and is safe as the name of a file. Two files may have the same one. */
  name: string;
  mediaType: string;
  bytes: number;
  /** Its place among all of the answer's files. `file(id, index)` gives its content. */
  index: number;
};

const mostAccepted = 50;

export function acceptedBy({ accept = [] }: Pick<FileField, 'accept'>): string[] {
  return [accept]
    .flat()
    .flatMap((kinds) => String(kinds).toLowerCase().split(','))
    .map((kind) => kind.trim())
    .filter(Boolean);
}

export const fileField: FieldType<FileField> = {
  shape(kit) {
    const kinds = kit.text(LIMITS.description, 'Such as image/*, application/pdf or .csv.');
    const problem = 'must be a text, or a list of texts.';
    return {
      accept: kit.either(kinds, kit.list(kinds, mostAccepted), problem, 'The kinds of file that it takes.').optional(),
      multiple: kit.flag,
    };
  },
  check(issues, path, field) {
    if (field.initial !== undefined) issues.push(issueAt(`${path}.initial`, 'cannot be given for a file.'));
    const kinds = acceptedBy(field as FileField);
    const odd = kinds.find((kind) => !/^(\.[\w.+-]{1,32}|\*\/\*|[\w.+-]{1,32}\/(\*|[\w.+-]{1,127}))$/.test(kind));
    if (odd !== undefined) {
      const problem = 'which is neither a media type such as image/* nor an ending such as .pdf.';
      issues.push(issueAt(`${path}.accept`, `holds ${JSON.stringify(odd.slice(0, 64))}, ${problem}`));
    } else if (kinds.length > mostAccepted) {
      issues.push(issueAt(`${path}.accept`, `may name ${mostAccepted} kinds at most.`));
    }
  },
};

/** The files themselves are checked by `checkFiles`, which a page loads only when it has some. */
export const fileValue: ValueRules<FileField> = {
  isEmpty: (value) => Array.isArray(value) && !value.length,
  problemOf: (value) => (Array.isArray(value) ? undefined : wrongType('a list of files')),
};
