/** Draws a form whose first field is a list of items, each with a name and a file. `onType` is the framework's event. */
export function ownList(h, form, edit, onType) {
  const listOf = (now) => now.fields[0];
  if (form.fields?.[0]?.definition.type !== 'list') return [];
  const items = listOf(form).fields.map(({ definition, fields: [name] }, index) => {
    const change = (act) => (event) => edit((now) => act(listOf(now).fields[index], event.target));
    return h('fieldset', { key: definition.id }, [
      h('input', {
        key: 'name',
        'aria-label': 'Own name',
        value: name.text,
        [onType]: change(({ fields }, { value }) => fields[0].type(value)),
      }),
      h('input', {
        key: 'file',
        'aria-label': 'Own file',
        type: 'file',
        onChange: change(({ fields }, { files }) => fields[1].files.add(files)),
      }),
      h('button', { key: 'remove', type: 'button', onClick: change((item) => item.remove()) }, 'Take out'),
    ]);
  });
  return [
    ...items,
    h('button', { key: 'add', type: 'button', onClick: () => edit((now) => listOf(now).add()) }, 'One more'),
  ];
}
