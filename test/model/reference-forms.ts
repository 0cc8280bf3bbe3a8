// What the reference knows of forms.

export const formFields = [
  { id: 'count', type: 'number', label: 'Count', integer: true, min: 1, max: 9 },
  {
    id: 'tags',
    type: 'multiselect',
    label: 'Tags',
    optional: true,
    options: ['a', 'b'].map((id) => ({ id, label: id })),
  },
  { id: 'token', type: 'secret', label: 'Token', optional: true },
];

export function isValidFormAnswer({ fields }, { selected = [], text, values }) {
  if (!values || text || selected.length > 0) return false;
  const { count, tags = [] } = values;
  const isKnown = (key) => fields.some(({ id }) => id === key);
  const isCount = Number.isInteger(count) && count >= 1 && count <= 9;
  return Object.keys(values).every(isKnown) && isCount && tags.every((tag) => tag === 'a' || tag === 'b');
}

export function keptValues({ count, tags, token }) {
  return { count, ...(tags?.length && { tags: tags.toSorted() }), ...(token && { token }) };
}

/** An answer as it is compared, since the server's has its secret sealed. */
export function masked(answer) {
  return answer?.values?.token ? { ...answer, values: { ...answer.values, token: 'a secret' } } : answer;
}
