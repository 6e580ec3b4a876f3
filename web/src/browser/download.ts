/** Save something as a file, or with a URL alone, whatever the server names it. */
export function download(name: string, content: Blob | string | URL): void {
  const href = content instanceof URL ? content.href : URL.createObjectURL(new Blob([content]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
