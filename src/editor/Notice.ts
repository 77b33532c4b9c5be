/** What the editor tells the artist after an action. */
export interface Notice {
  readonly intent: 'info' | 'success' | 'warning' | 'error';
  readonly text: string;
  readonly list?: readonly string[];
}
