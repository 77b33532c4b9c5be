export function downloadText(fileName: string, text: string): void {
  const url = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href: url, download: fileName }).click();
  // Safari reads the blob some time after the click.
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

const CHOOSER_ID = 'file-chooser';

/** Opens the system's file chooser. If it is cancelled, nothing is called. */
export function chooseFile(accept: string, onChosen: (file: File) => void): void {
  document.getElementById(CHOOSER_ID)?.remove();
  const input = Object.assign(document.createElement('input'), { id: CHOOSER_ID, type: 'file', accept, hidden: true });
  input.addEventListener('change', () => input.files?.[0] && onChosen(input.files[0]));
  // iOS may collect an input that is not on the page while its chooser is open, and then reports no file.
  document.body.append(input);
  input.click();
}
