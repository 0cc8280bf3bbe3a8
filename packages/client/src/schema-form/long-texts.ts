// A schema's titles, descriptions and values can be longer than a field's. They are cut there, and shown whole beside the form.
import { type Attachment, countCodePoints, type Field, LIMITS, type Option } from '@askuser/core';

const title = 'In full';

export class LongTexts {
  readonly #wholes: string[] = [];

  fit(field: Field): Field {
    const fitted = this.#fitTexts(field);
    return 'options' in fitted ? { ...fitted, options: fitted.options.map((one) => this.#fitTexts(one)) } : fitted;
  }

  attachments(): Attachment[] {
    return this.#wholes.length === 0 ? [] : [{ type: 'code', title, text: this.#wholes.join('\n\n') }];
  }

  #fitTexts<Shown extends Field | Option>(shown: Shown): Shown {
    const label = this.#cut(shown.label, LIMITS.label);
    if (shown.description === undefined) return { ...shown, label };
    return { ...shown, label, description: this.#cut(shown.description, LIMITS.description) };
  }

  /** The number comes first, so that two options which differ only in their ends are told apart in a narrow list too. */
  #cut(text: string, limit: number): string {
    if (typeof text !== 'string' || countCodePoints(text) <= limit) return text;
    const number = `[${this.#wholes.length + 1}]`;
    this.#wholes.push(`${number} ${text}`);
    const ending = `… (see “${title}”)`;
    return [...`${number} ${text}`].slice(0, limit - ending.length).join('') + ending;
  }
}
