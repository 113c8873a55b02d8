import "@fontsource-variable/jetbrains-mono/wght.css";
import "@fontsource-variable/nunito/wght.css";
import "../styles/base.css";
import "./player.css";
import { render } from "preact";
import { Door } from "./Door";
import { Game } from "./Game";
import { connect, stage } from "./link";

function Page() {
  return stage.value === "door" ? <Door /> : <Game />;
}

connect();
render(<Page />, document.body);
