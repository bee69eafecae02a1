// A page that the build has drawn. The live one is made behind it, is given what was done meanwhile, and takes its place.

const LOOK_EVERY = 15;

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function isField(element: Element): element is Field {
  return element.matches("input, select, textarea");
}

function hasChanged(field: Field): boolean {
  if (field instanceof HTMLSelectElement) return [...field.options].some((option) => option.defaultSelected && !option.selected);
  return field instanceof HTMLInputElement && field.type === "checkbox" ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
}

/** The element of the live page that is in the same place. */
function counterpart(element: Element, still: Element, live: Element): Element | null | undefined {
  if (element === still) return live;
  if (element.id) return live.querySelector(`#${CSS.escape(element.id)}`);
  const parent = element.parentElement;
  if (!parent) return undefined;
  const kin = (of: Element) => [...of.children].filter((child) => child.tagName === element.tagName);
  const liveParent = counterpart(parent, still, live);
  return liveParent && kin(liveParent)[kin(parent).indexOf(element)];
}

function repeat(done: Element, live: Element | null | undefined): void {
  if (live && isField(done)) {
    Object.assign(live, done instanceof HTMLInputElement && done.type === "checkbox" ? { checked: done.checked } : { value: done.value });
    for (const type of ["input", "change"]) live.dispatchEvent(new Event(type, { bubbles: true }));
  } else if (live instanceof HTMLElement && live.textContent === done.textContent) live.click();
}

/** Does what the live page would for a press of + or −, and gives the box. */
function stepped(button: Element): Field | undefined {
  const stepper = button.closest<HTMLElement>(".stepper");
  const box = stepper?.querySelector("input");
  const number = parseFloat(box?.value ?? "");
  if (!stepper || !box || Number.isNaN(number)) return undefined;
  const { step = 1, least = -Infinity, most = Infinity } = stepper.dataset;
  const next = number + (button === stepper.firstElementChild ? -step : Number(step));
  box.value = Number(Math.min(Math.max(next, Number(least)), Number(most)).toFixed(6)) + (box.defaultValue.endsWith("%") ? "%" : "");
  return box;
}

function sayItIsLoading(still: HTMLElement): void {
  if (still.querySelector(".work")) return;
  const notice = Object.assign(document.createElement("div"), { className: "work", role: "status" });
  notice.append("Loading…", Object.assign(document.createElement("progress"), { ariaLabel: "Progress" }));
  still.append(notice);
}

export async function untilWorkedOut(live: HTMLElement): Promise<void> {
  do await new Promise((resume) => setTimeout(resume, LOOK_EVERY));
  while (live.dataset.state === "working");
}

/** Notes what the visitor does to the still page. Gives the function that hands over to the live one. */
export function watchStill(still: HTMLElement, live: HTMLElement): () => Promise<void> {
  const done: Element[] = [];
  const note = (element: Element) => {
    if (done.at(-1) !== element || !isField(element)) done.push(element);
    sayItIsLoading(still);
    // The figures are for the starting values, and no longer for those on the form.
    if (element.closest(".inputs") && !element.matches("summary, .line, .row-menu")) still.classList.add("overtaken");
  };
  const giveWay = () => {
    still.remove();
    live.classList.remove("behind");
  };
  if (location.hash) giveWay();
  addEventListener("hashchange", giveWay, { once: true });
  // It has a form for each size of screen.
  for (const form of still.querySelectorAll<HTMLElement>(".inputs")) if (form.offsetHeight === 0) form.remove();
  [...still.querySelectorAll<Field>("input:not([type=range]), select, textarea")].filter(hasChanged).forEach(note);
  still.addEventListener("input", ({ target }) => note(target as Element));
  still.addEventListener("click", ({ target }) => {
    const pressed = (target as Element).closest("button, summary");
    if (pressed) note(stepped(pressed) ?? pressed);
  });
  return async () => {
    await untilWorkedOut(live);
    for (let element = done.shift(); element && still.isConnected; element = done.shift()) {
      repeat(element, counterpart(element, still, live));
      await untilWorkedOut(live);
    }
    const focused = document.activeElement && still.contains(document.activeElement) && counterpart(document.activeElement, still, live);
    giveWay();
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  };
}
