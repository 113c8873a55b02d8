import "@fontsource-variable/jetbrains-mono/wght.css";
import "@fontsource-variable/nunito/wght.css";
import "./styles/base.css";
import "./styles/shell.css";
import "./styles/overlays.css";
import "./styles/side.css";
import "./styles/editor.css";
import "./styles/drawer.css";
import "./styles/phone.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { stayConnected } from "./link/socket";
import { App } from "./shell/App";
import { baseName, open, scenario } from "./state";

let linked = new URLSearchParams(location.search).get("scenario");

// The address names what is open. A link that names something else opens that, once.
effect(() => {
  const name = scenario.value?.name;
  if (name) {
    if (linked && linked !== name) {
      open(linked);
    }
    linked = null;
    document.title = `${baseName(name)} · Motive`;
    history.replaceState(null, "", `?${new URLSearchParams({ scenario: name })}`);
  }
});

stayConnected();
render(<App />, document.body);
