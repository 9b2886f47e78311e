// A case in the address. What follows the # is never sent to a server.

const PREFIX = "#case=";

export function linkTo(text: string): string {
  // Chat programs leave a closing parenthesis out of a link.
  const encoded = encodeURIComponent(text.toWellFormed()).replaceAll("(", "%28").replaceAll(")", "%29");
  return new URL(PREFIX + encoded, location.href).href;
}

export function caseInLink(hash: string): string | null {
  if (!hash.startsWith(PREFIX)) return null;
  // Unlike decodeURIComponent, this keeps a broken escape as it stands, for the reader to point at.
  return new URLSearchParams(hash.slice(1).replaceAll("&", "%26")).get("case");
}
