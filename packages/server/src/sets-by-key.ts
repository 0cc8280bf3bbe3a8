/** A set of values for each key. A key is forgotten with its last value. */
export class SetsByKey<Value> extends Map<string, Set<Value>> {
  add(key: string, value: Value): void {
    if (!this.get(key)?.add(value)) this.set(key, new Set<Value>().add(value));
  }

  remove(key: string, value: Value): void {
    const values = this.get(key);
    if (values?.delete(value) && values.size === 0) this.delete(key);
  }

  /** Adds the value until the returned function is called. */
  hold(key: string, value: Value): () => void {
    this.add(key, value);
    return () => this.remove(key, value);
  }
}
