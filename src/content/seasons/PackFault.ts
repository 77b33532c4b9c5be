/** What is wrong with one field of a pack. */
export class PackFault extends Error {
  constructor(
    readonly field: string,
    message: string,
  ) {
    super(message);
  }
}
