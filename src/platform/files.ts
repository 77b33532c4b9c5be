export function downloadText(fileName: string, text: string): void {
  const url = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href: url, download: fileName }).click();
  // Safari reads the blob some time after the click.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

/** Opens the system's file chooser. If it is cancelled, nothing is called. */
export function chooseFile(accept: string, onChosen: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  input.addEventListener('change', () => input.files?.[0] && onChosen(input.files[0]));
  input.click();
}
