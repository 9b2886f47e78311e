// Fresh globals for each call. A worker has only one set, so whatever a call changes is put back.

/** The lower-case globals that Node has too. */
const SHARED = /^(globalThis|undefined|eval|is(NaN|Finite)|parse\w+|\w+URI\w*|(un)?escape|atob|btoa|crypto|performance|structuredClone)$/;
const CLASSES = [Object, Function, Array, String, Number, Boolean, BigInt, Map, Set];

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, getPrototypeOf, isExtensible, ownKeys } = Reflect;
const { is } = Object;

/** Removes a worker's own globals, such as `name` and `location`, which would capture a variable that is not declared. */
export function replaceGlobals(globals: PropertyDescriptorMap): void {
  for (let holder: object = globalThis; holder !== Object.prototype; holder = getPrototypeOf(holder) ?? Object.prototype) {
    for (const name of Object.getOwnPropertyNames(holder)) {
      if (/^[a-z]/.test(name) && !SHARED.test(name)) deleteProperty(holder, name);
    }
  }
  Object.defineProperties(globalThis, globals);
}

function saveProperties(target: object): () => boolean {
  const keys = ownKeys(target);
  const saved = keys.map((key) => getOwnPropertyDescriptor(target, key) ?? {});
  const known = new Set(keys);
  return () => {
    let isRestored = isExtensible(target);
    // Counted loops, as the methods of arrays may be among what was changed.
    for (let at = 0; at < keys.length; at++) {
      const found = getOwnPropertyDescriptor(target, keys[at]);
      if (!found || !is(found.value, saved[at].value) || found.get !== saved[at].get) {
        isRestored &&= defineProperty(target, keys[at], saved[at]);
      }
    }
    const present = ownKeys(target);
    for (let at = 0; present.length > keys.length && at < present.length; at++) {
      if (!known.has(present[at])) isRestored &&= deleteProperty(target, present[at]);
    }
    return isRestored;
  };
}

/** Returns a function that puts the globals back as they are now, and tells whether it could. */
export function saveGlobals(): () => boolean {
  const targets = [globalThis, Math, JSON, console, ...CLASSES, ...CLASSES.map(({ prototype }) => prototype as object)];
  const restorers = targets.map(saveProperties);
  return () => {
    let isRestored = true;
    for (let at = 0; at < restorers.length; at++) isRestored &&= restorers[at]();
    return isRestored;
  };
}
