import { Brain, ChartLine, Columns2, Database, Ear, FileCode2, Globe, ListOrdered, Rows3 } from "lucide-preact";
import { Compare } from "../bench/Compare";
import { Editor } from "../bench/editor/Editor";
import { Facts } from "../bench/Facts";
import { Ladder } from "../bench/Ladder";
import { Mind } from "../bench/Mind";
import { Plots } from "../bench/Plots";
import { Senses } from "../bench/Senses";
import { Scrubber, Timeline } from "../bench/Timeline";
import { kinds } from "../kinds";
import { drawerTab, hasSenses, scenario, sideTab } from "../state";
import { Chat } from "./Chat";
import { Hud } from "./Hud";
import { Notices } from "./Notices";
import { Tabs } from "./Tabs";
import { TopBar } from "./TopBar";

const SIDE_TABS = [
  { name: "mind", label: "Mind", Icon: Brain, Panel: Mind },
  { name: "ladder", label: "Ladder", Icon: ListOrdered, Panel: Ladder },
  { name: "senses", label: "Senses", Icon: Ear, Panel: Senses },
  { name: "rules", label: "Rules", Icon: FileCode2, Panel: () => <Editor language="drl" /> },
  { name: "world", label: "World", Icon: Globe, Panel: () => <Editor language="world" /> },
  { name: "facts", label: "Facts", Icon: Database, Panel: Facts },
] as const;

const DRAWER_TABS = [
  { name: "timeline", label: "Timeline", Icon: Rows3, Panel: Timeline },
  { name: "plots", label: "Plots", Icon: ChartLine, Panel: Plots },
  { name: "compare", label: "Compare", Icon: Columns2, Panel: Compare },
] as const;

export function App() {
  const kind = kinds[scenario.value?.kind ?? ""];
  const sideTabs = SIDE_TABS.filter(({ name }) => name !== "senses" || hasSenses.value);
  const side = sideTabs.find(({ name }) => name === sideTab.value) ?? SIDE_TABS[0];
  const drawer = DRAWER_TABS.find(({ name }) => name === drawerTab.value);
  return (
    <div class={`app side-${sideTab.value} kind-${scenario.value?.kind}`}>
      <TopBar />
      <main class="stage">
        <div class="scene">
          {kind && <kind.Stage key={scenario.value?.name} />}
          <Hud key={scenario.value?.kind} folded={kind?.foldsCast} />
          <Chat {...kind?.chat} />
        </div>
        <Notices />
      </main>
      <aside class="side">
        <Tabs label="Workbench" tabs={sideTabs} chosen={side.name} choose={(name) => (sideTab.value = name)} />
        <div class="panel" role="tabpanel" aria-label={side.label} key={scenario.value?.name}>
          {kind?.Panel && side.name === "mind" && <kind.Panel />}
          <side.Panel />
        </div>
      </aside>
      <footer class="drawer">
        <div class="strip">
          <Tabs
            label="History"
            tabs={DRAWER_TABS}
            chosen={drawerTab.value}
            choose={(name) => (drawerTab.value = name === drawerTab.value ? null : name)}
          />
          <Scrubber />
        </div>
        {drawer && (
          <div class="panel" role="tabpanel" aria-label={drawer.label} key={scenario.value?.name}>
            <drawer.Panel />
          </div>
        )}
      </footer>
    </div>
  );
}
