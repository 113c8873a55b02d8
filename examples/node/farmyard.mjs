// A tiny game that owns its world, and asks Motive only what its characters want to do.
//   motive host examples/farmyard.world
//   node examples/node/farmyard.mjs ADDRESS [--socket]
import { overHttp, overWebSocket } from "./motive.mjs";

const [address, flag] = process.argv.slice(2);
const minds = flag === "--socket" ? await overWebSocket(address) : overHttp(address);

const level = `
board
  .........
  ...##....
  ...#.....
  .........
end`;
const cells = { "fox-1": "cell-1-2", "hen-1": "cell-7-1", "seed-1": "cell-8-2" };

/** The game's own laws: everyone steps, and whoever reaches what it was after eats it. Returns what changed. */
function play({ tick, decisions }) {
  const changes = { at: {}, remove: [] };
  for (const { id, next } of decisions.filter((decision) => decision.next)) {
    cells[id] = changes.at[id] = next;
  }
  for (const { id, rung, target } of decisions) {
    if (["chase", "forage"].includes(rung) && cells[id] && cells[id] === cells[target]) {
      delete cells[target];
      changes.remove.push(target);
      console.log(`tick ${tick}: ${id} eats ${target}`);
    }
  }
  return changes;
}

await minds.load({ sentences: level, seed: 7 });
let changes = { add: { "fox-1": "fox", "hen-1": "hen", "seed-1": "seed" }, at: cells };
for (let tick = 1; cells["hen-1"] && tick <= 100; tick++) {
  changes = play(await minds.step(changes));
}
console.log((await minds.why({ who: "fox-1" })).text);
minds.close?.();
