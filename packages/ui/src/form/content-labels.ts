export const contentLabels = {
  markdownTitle: 'Document',
  diffTitle: 'Changes',
  codeTitle: 'Code',
  imageTitle: 'Image',
  tableTitle: 'Table',
  lineAdded: 'Added',
  lineRemoved: 'Removed',
  newFile: 'new',
  deletedFile: 'deleted',
  renamedFile: 'renamed',
  copiedFile: 'copied',
  addedAndRemoved: 'Lines added: {added}. Lines removed: {removed}.',
  notADiff: 'This cannot be read as a diff, so it is shown as it came.',
  unformatted: 'This part is too intricate to format, so it is shown as it came.',
  emptyAttachment: 'This is empty.',
  itemDone: 'Done',
  itemNotDone: 'Not done',
  actualSize: 'Actual size',
  brokenImage: 'This image is damaged or too large, and cannot be shown.',
};

/** The words around an attachment. */
export type ContentLabels = typeof contentLabels;
