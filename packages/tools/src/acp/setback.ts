/** The agent stopped for a reason that another try may get past. */
export class Setback extends Error {
  readonly kind: 'exit' | 'silence' | 'hung tool' | 'provider' | 'interruption';

  constructor(kind: Setback['kind'], message: string) {
    super(message);
    this.kind = kind;
  }
}
