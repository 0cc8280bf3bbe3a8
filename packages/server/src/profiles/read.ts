import { cutToFit, ifPossible, type Profile } from '@askuser/core';

/** What a host may give. A row of its database will do: null counts as absent, and other keys are left alone. */
export type ProfileInput = { readonly [Key in keyof Profile]?: Profile[Key] | null | undefined } | null | undefined;

const longestName = 100;

/** Throws for nonsense. */
export function readProfile(given: unknown): Profile {
  if (given == null) return {};
  if (typeof given !== 'object' || Array.isArray(given))
    throw new Error('It must give { displayName, locale }, or nothing.');
  const { displayName, locale } = given as NonNullable<ProfileInput>;
  const name = displayName == null ? '' : readName(displayName);
  return { ...(name && { displayName: name }), ...(locale != null && locale !== '' && { locale: readLocale(locale) }) };
}

/** People often choose their own, so it is kept to one short line, and cannot turn the text around it backwards. */
function readName(given: unknown): string {
  if (typeof given !== 'string') throw new Error('Its displayName must be a string.');
  const line = given.replace(/[\p{Bidi_Control}\p{Cs}]/gu, '').replace(/[\s\p{Cc}]+/gu, ' ');
  // A name that cannot be seen would hide who approved.
  if (!/[^\s\p{Default_Ignorable_Code_Point}\u2800]/u.test(line)) return '';
  return cutToFit(line.trim(), longestName);
}

/** Also as systems write one, such as `de_DE.UTF-8`. */
function readLocale(given: string): string {
  const tag = ifPossible(
    () =>
      new Intl.Locale(
        given
          .trim()
          .replace(/[.@].*/, '')
          .replaceAll('_', '-'),
      ).baseName,
  );
  if (!tag) throw new Error('Its locale must be a language tag, such as "de" or "pt-BR".');
  return tag;
}
