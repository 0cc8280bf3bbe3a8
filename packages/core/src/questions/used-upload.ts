/** What a question's record keeps of an upload that its answer used. */
export interface UsedUpload {
  /** Of its row, whose blobs are its parts. */
  readonly id: string;
  /** The sender's name for it, by which a repeat of a part or of the answer finds it. */
  readonly key: string;
  readonly by: string;
  readonly parts: number;
}
