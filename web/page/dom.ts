// Finding and making elements. Text always goes in as text.

export function byId<Kind extends Element = HTMLElement>(id: string): Kind {
  const found = document.querySelector<Kind>(`#${id}`);
  if (!found) throw new Error(`index.html has no #${id}`);
  return found;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, className: string, text: string) {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

export function shape(tag: string, attributes: Record<string, string | number>, text = ""): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}

/** A double click acts once. */
export function onSingleClick(target: HTMLElement, act: () => void): void {
  target.addEventListener("click", ({ detail }) => {
    if (detail <= 1) act();
  });
}
