// A case in the address. What follows the # is never sent to a server.

const PREFIX = "#case=";
const CHOSEN = /&n=([1-9]\d*)$/;

/** `chosen` counts from 0, among the cases in the text. */
export interface Linked {
  text: string;
  chosen: number;
}

export function linkTo({ text, chosen }: Linked): string {
  // Chat programs leave a closing parenthesis out of a link.
  const encoded = encodeURIComponent(text.toWellFormed()).replaceAll("(", "%28").replaceAll(")", "%29");
  return new URL(PREFIX + encoded + (chosen > 0 ? `&n=${chosen + 1}` : ""), location.href).href;
}

export function caseInLink(hash: string): Linked | null {
  if (!hash.startsWith(PREFIX)) return null;
  // Unlike decodeURIComponent, this keeps a broken escape as it stands, for the reader to point at.
  const text = new URLSearchParams(hash.slice(1).replace(CHOSEN, "").replaceAll("&", "%26")).get("case") ?? "";
  return { text, chosen: Number(CHOSEN.exec(hash)?.[1] ?? 1) - 1 };
}
