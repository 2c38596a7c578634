// Teacher: from a task to the marks, in the order of the job.

import type { Draft } from "../../draft";
import { replaceText } from "../../earlier";
import { Panel, Tabs } from "../../parts/tabs";
import { kept } from "../../storage";
import { say } from "../../words";
import { Class } from "./class";
import { Exam } from "./exam";
import { Marks } from "./marks";
import { Program } from "./program";
import { Variants } from "./variants";

const STEPS = ["exam", "variants", "marking", "program", "class"];

const step = kept("teacher.step", "exam", (name) => STEPS.includes(name));

export function Teacher({ draft }: { draft: Draft }) {
  const tabs = STEPS.map((name) => ({ name, label: say("classroom-step", { name }) }));
  const choose = (name: string) => (step.value = name);
  const carry = (text: string, to: string) => {
    replaceText(draft, text);
    choose(to);
    scrollTo(0, 0);
  };
  return (
    <div class="tabbed">
      <Tabs id="step" label={say("classroom-steps")} tabs={tabs} chosen={step.value} choose={choose} />
      <Panel of="step" name={step.value}>
        {step.value === "exam" && <Exam carry={carry} />}
        {step.value === "variants" && <Variants draft={draft} />}
        {step.value === "marking" && <Marks />}
        {step.value === "program" && <Program draft={draft} />}
        {step.value === "class" && <Class />}
      </Panel>
    </div>
  );
}
