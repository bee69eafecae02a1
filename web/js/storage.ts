// What the browser keeps: for good, and for as long as the tab lives. web/src/browser.rs says what each function is for.

/** Storage throws where it is blocked or full. */
function attempt<T>(work: () => T, otherwise: T): T {
  try {
    return work();
  } catch {
    return otherwise;
  }
}

export function storedKeys(): string[] {
  return attempt(() => Object.keys(localStorage), []);
}

export function stored(key: string): string | null {
  return attempt(() => localStorage.getItem(key), null);
}

export function store(key: string, text?: string): boolean {
  return attempt(() => {
    if (text === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  }, false);
}

export function remember(key: string, text: string): void {
  attempt(() => sessionStorage.setItem(`hitcurve.${key}`, text), undefined);
}

export function recall(key: string): string | null {
  return attempt(() => sessionStorage.getItem(`hitcurve.${key}`), null);
}

/** Over plain HTTP there is nothing to ask. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => undefined);
}

export async function isPersistent(): Promise<boolean> {
  return navigator.storage.persisted();
}

let claimed: string | undefined;

/** A claim that a crash leaves behind costs one spare draft, and loses nothing. */
export function claimDraft(key?: string): boolean {
  const mark = (key: string) => `hitcurve.open.${key.split(".").pop()}`;
  if (key === claimed) return true;
  if (claimed) store(mark(claimed));
  const isFree = key === undefined || stored(mark(key)) === null;
  claimed = isFree ? key : undefined;
  if (claimed) store(mark(claimed), "");
  addEventListener("pagehide", () => claimDraft(), { once: true });
  return isFree;
}
