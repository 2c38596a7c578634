// Puzzles: search for expressions, have one marked, or be set the targets one by one.

import { button, fill, find, onSubmit } from "../dom";
import { Draft } from "../draft";
import { DRAFT } from "../library/protocol";
import { examples, write } from "../library/quick";
import { Answer } from "../parts/answer";
import { Conversation } from "../parts/conversation";
import { bindForm, type Field } from "../parts/form";
import { Tabs } from "../parts/tabs";

const FIRST_EXAMPLE = "four4s";
const USUAL_OPERATIONS = ["+", "-", "×", "÷"];
const PAUSE_MS = 300;

export function puzzlesTab(): () => void {
  const puzzles = examples.filter(({ kind }) => kind === "puzzle");
  const draft = new Draft(puzzles.find(({ name }) => name === FIRST_EXAMPLE)?.text ?? "puzzle\n");
  const presets = puzzles.map(({ title, text }) => {
    const preset = button("chip", () => draft.change(text), title);
    draft.watch(() => preset.setAttribute("aria-pressed", String(text === draft.text)));
    return preset;
  });
  fill(find("#puzzle-examples"), ...presets);
  const fields = {
    use: numbersField(),
    allow: operationsField(),
    no: switchField("#no-brackets"),
    whole: switchField("#whole-steps"),
  };
  bindForm(find("#puzzle-form"), draft, fields);

  const search = new Answer(find("#puzzle-search"));
  const marking = new Answer(find("#puzzle-mark"));
  const practice = new Conversation(find("#puzzle-practise"));
  const expression = find<HTMLInputElement>("#expression");
  // A puzzle that has been changed is no longer the example, with its title and its claims.
  const text = () => (puzzles.some((each) => each.text === draft.text) ? draft.text : bare(draft));
  const mark = () => {
    if (expression.value.trim())
      void marking.show({ words: ["explain", DRAFT, "--", expression.value], text: text() });
    else marking.clear();
  };
  onSubmit(find("#puzzle-mark form"), mark);

  let practised = "";
  const tabs = new Tabs(find("#puzzle-tabs"), (name) => {
    if (name === "search") void search.show({ words: ["solve", DRAFT], text: text() });
    if (name === "mark") mark();
    if (name === "practise" && practised !== text()) {
      practised = text();
      void practice.begin({ words: ["play", DRAFT], text: practised });
    }
  });
  const show = () => tabs.choose(tabs.chosen || "search");
  let timer: number | undefined;
  draft.watch(() => {
    search.expire();
    clearTimeout(timer);
    if (tabs.chosen) timer = window.setTimeout(show, PAUSE_MS);
  });
  return show;
}

function bare({ reading }: Draft): string {
  return Object.entries(reading.fields).reduce(
    (text, [field, value]) => write(text, field, value ?? ""),
    "puzzle\n",
  );
}

function numbersField(): Field {
  const numbers = find<HTMLInputElement>("#numbers");
  const [some, inOrder] = [find<HTMLInputElement>("#some"), find<HTMLInputElement>("#in-order")];
  return {
    show(value) {
      const [, before, given = "", after] = /^(some of )?(.*?)( in order)?$/i.exec(value) ?? [];
      [some.checked, numbers.value, inOrder.checked] = [Boolean(before), given, Boolean(after)];
      return true;
    },
    value: () => `${some.checked ? "some of " : ""}${numbers.value}${inOrder.checked ? " in order" : ""}`,
  };
}

function operationsField(): Field {
  const boxes = [...find("#operations").querySelectorAll("input")];
  return {
    show(value) {
      const allowed = value ? value.split(/[\s,]+/) : USUAL_OPERATIONS;
      for (const box of boxes) box.checked = allowed.includes(box.value);
      return allowed.every((operation) => boxes.some((box) => box.value === operation));
    },
    value() {
      // With no `allow` line the usual four are allowed, and the boxes must say so.
      if (!boxes.some((box) => box.checked)) this.show("");
      return boxes.flatMap((box) => (box.checked ? [box.value] : [])).join(", ");
    },
  };
}

function switchField(selector: string): Field {
  const box = find<HTMLInputElement>(selector);
  return {
    show(value) {
      box.checked = value !== "";
      return true;
    },
    value: () => (box.checked ? box.value : ""),
  };
}
