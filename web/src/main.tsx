// Loads the library, and then draws the page.

import { render } from "preact";
import { App, setUp } from "./app";
import { watchGestures } from "./gestures";
import { load } from "./library/quick";
import { say } from "./words";

const place = document.getElementById("page") as HTMLElement;

async function main(): Promise<void> {
  render(<p id="loading">{say("page-loading")}</p>, place);
  await load();
  watchGestures();
  render(<App drafts={setUp()} />, place);
}

main().catch((error: unknown) => {
  console.error(error);
  render(<p id="loading">{say("page-cannot-start")}</p>, place);
});
