// One gesture is one action, and the keyboard never loses its place.

/** A second tap this soon and this near is part of the first. */
const DOUBLE_TAP = { ms: 450, px: 32 };

export function watchGestures(): void {
  dropSecondTaps();
  keepFocus();
}

/** Moves the keyboard to the control that the tab now waits on. */
export function focusLead(): void {
  const main = document.querySelector("main");
  (main?.querySelector<HTMLElement>("[data-lead]") ?? main)?.focus({ preventScroll: true });
}

/** For a list of controls that is one stop for Tab: the arrows move along it. */
export function moveAlong(event: KeyboardEvent, controls: HTMLElement[]): HTMLElement | undefined {
  const at = controls.indexOf(event.target as HTMLElement);
  const [before, after] = [at - 1, (at + 1) % controls.length];
  const places = {
    ArrowLeft: before,
    ArrowUp: before,
    ArrowRight: after,
    ArrowDown: after,
    Home: 0,
    End: -1,
  };
  const place = places[event.key as keyof typeof places] as number | undefined;
  if (place === undefined) return;
  event.preventDefault();
  controls.at(place)?.focus();
  return controls.at(place);
}

/** Keys that may rightly be pressed twice, as on a keypad, stand inside `data-repeats`. */
function dropSecondTaps(): void {
  let last: MouseEvent | undefined;
  const onClick = (event: MouseEvent) => {
    const target = event.target as Element;
    const isByKeyboard = event.detail === 0;
    if (isByKeyboard || target.closest("[data-repeats]") || !target.closest("button")) return;
    const isSecond =
      last &&
      event.timeStamp - last.timeStamp < DOUBLE_TAP.ms &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP.px;
    if (!isSecond) return void (last = event);
    event.preventDefault();
    event.stopPropagation();
  };
  const onKey = (event: KeyboardEvent) => {
    const isHeldEnter = event.repeat && event.key === "Enter";
    if (isHeldEnter && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
  };
  addEventListener("click", onClick, true);
  addEventListener("keydown", onKey, true);
}

/** A control that goes away while it has the keyboard hands it on. */
function keepFocus(): void {
  let focused: Element | null = null;
  addEventListener("focusin", ({ target }) => {
    focused = target instanceof Element && target.matches(":focus-visible") ? target : null;
  });
  const observer = new MutationObserver(() => {
    if (focused && !focused.isConnected && document.activeElement === document.body) focusLead();
  });
  observer.observe(document.body, { childList: true, subtree: true });
}
