import { effect } from "@preact/signals";
import { Mesh, MeshBasicMaterial, Plane, Vector3 } from "three";
import { links } from "../../link/society";
import { type Diorama, stillness } from "../../scene/Diorama";
import { events, focus, followed, reach, status } from "../../state";
import { Crowd, type Reach } from "./Crowd";
import { Flourishes } from "./Flourishes";
import { Ground } from "./Ground";
import { Links } from "./Links";
import {
  type Cell,
  cellNamed,
  cellsInSight,
  cellsReached,
  darkness,
  isOn,
  type Piece,
  revision,
  type Terrain,
} from "./model";
import { pavingOf } from "./paving";
import { Rig } from "./Rig";
import { hoop, Thoughts } from "./Thoughts";
import { camera, click, hovered, pointsAtCells } from "./tools";

const SLOWEST_STEP_MILLIS = 500;
const FLOOR = new Plane(new Vector3(0, 1, 0), 0);

/** How long a figure takes over one tick's walk. */
function stepMillis(): number {
  const { playing = false, speed = 0 } = status.peek() ?? {};
  if (stillness.matches || (playing && speed === 0)) {
    return 0;
  }
  return playing ? Math.min(SLOWEST_STEP_MILLIS, 1000 / speed) : 260;
}

/** Keeps a diorama showing the board. */
export class BoardScene {
  readonly crowd = new Crowd();

  private readonly ground: Ground;
  private readonly rig: Rig;
  private readonly thoughts = new Thoughts();
  private readonly flourishes = new Flourishes();
  private readonly links = new Links();
  private readonly halo = new Mesh(hoop(0.45, 0.53), new MeshBasicMaterial({ color: "#ffffff" }));
  private readonly cursor = new Mesh(hoop(0.62, 0.7, 4).rotateY(Math.PI / 4), this.halo.material);
  private readonly stops: (() => void)[];
  private night = 0;

  constructor(
    private readonly diorama: Diorama,
    private readonly terrain: Terrain,
  ) {
    this.ground = new Ground(terrain, pavingOf(terrain));
    this.rig = new Rig(diorama, terrain);
    const { ground, crowd, thoughts, flourishes } = this;
    diorama.add(ground.group, crowd.group, thoughts.group, flourishes.group, this.links.group, this.halo, this.cursor);
    diorama.animations.add((now, seconds) => this.animate(now, seconds));
    this.listen(diorama.canvas);

    const redrawAfter = (change: () => void) =>
      effect(() => {
        change();
        diorama.redraw();
      });
    this.stops = [
      redrawAfter(() => revision.value && crowd.catchUp(performance.now(), stepMillis())),
      redrawAfter(() => thoughts.show(focus.value, cellsInSight())),
      redrawAfter(() => thoughts.carry(cellsReached(), cellNamed(reach.value?.from))),
      redrawAfter(() => this.rig.use(camera.value)),
      redrawAfter(() => this.markEvents()),
      redrawAfter(() => darkness.value),
      redrawAfter(() => links.value),
      redrawAfter(() => {
        this.cursor.visible = hovered.value !== undefined;
        this.cursor.position.set(hovered.value?.x ?? 0, 0.06, hovered.value?.y ?? 0);
      }),
    ];
  }

  dispose(): void {
    for (const stop of this.stops) {
      stop();
    }
  }

  private markEvents(): void {
    const happened = events.value?.all ?? [];
    const millis = stepMillis();
    const when = performance.now() + millis * 0.7;
    for (const event of millis ? happened : []) {
      this.flourishes.mark(event, when);
      if (event.type === "eat") {
        this.crowd.bite(event.actor, when);
      }
    }
  }

  private animate(now: number, seconds: number): boolean {
    const throughEyes = camera.peek() === "eyes";
    const reach = this.reach(throughEyes);
    this.crowd.hidden = throughEyes ? followed.peek() : undefined;
    const subject = this.crowd.figures.get(followed.peek() ?? "");
    const ahead = this.diorama.camera.getWorldDirection(new Vector3());
    this.crowd.veil = subject && new Vector3(subject.x, 0, subject.z).addScaledVector(ahead, throughEyes ? 1 : -1.2);
    const walking = this.crowd.draw(now, seconds, reach);
    this.links.draw(links.peek(), this.crowd);
    const before = this.diorama.camera.position.clone();
    // What is drawn depends on where the camera is, so a cut needs a second frame too.
    const gliding = this.rig.move(subject, seconds) || before.distanceTo(this.diorama.camera.position) > 0.02;

    this.halo.visible = Boolean(focus.peek()?.present) && !throughEyes;
    this.halo.position.set(subject?.x ?? 0, 0.04, subject?.z ?? 0);
    this.ground.raiseWalls(reach);
    const { width, height } = this.terrain;
    const whole = Math.hypot(width, height) / 2 + 3;
    if (whole < 40) {
      this.diorama.shine(new Vector3((width + 1) / 2, 0, (height + 1) / 2), whole);
    } else {
      this.diorama.shine(reach.centre.clone().round(), 30);
    }
    return [walking, gliding, this.flourishes.draw(now), this.dim(seconds)].includes(true);
  }

  private reach(throughEyes: boolean): Reach {
    const { camera: lens, controls } = this.diorama;
    const radius = throughEyes ? 30 : 6 + lens.position.distanceTo(controls.target) * Math.max(1, lens.aspect * 0.7);
    return { centre: controls.target, radius };
  }

  private dim(seconds: number): boolean {
    const left = Math.min(1, (darkness.peek() ?? 0) / 3) - this.night;
    const settled = Math.abs(left) < 0.01 || stillness.matches;
    this.night += settled ? left : left * Math.min(1, seconds * 3);
    this.diorama.darken(this.night);
    return !settled;
  }

  private listen(canvas: HTMLCanvasElement): void {
    this.diorama.onClick((event) => {
      const { cell, piece } = this.pointedAt(event);
      if (cell) {
        click(cell, piece);
      }
    });
    canvas.addEventListener("pointermove", (event) => {
      const { cell } = event.buttons ? {} : this.pointedAt(event);
      if (cell?.x !== hovered.value?.x || cell?.y !== hovered.value?.y) {
        hovered.value = cell && { x: cell.x, y: cell.y };
      }
    });
    canvas.addEventListener("pointerleave", () => {
      hovered.value = undefined;
    });
  }

  private pointedAt(event: MouseEvent): { cell?: Cell; piece?: Piece } {
    const ray = this.diorama.rayAt(event);
    const piece = pointsAtCells() ? undefined : this.crowd.hitBy(ray);
    const point = ray.intersectPlane(FLOOR, new Vector3());
    const cell = piece ?? (point && { x: Math.round(point.x), y: Math.round(point.z) });
    return cell && isOn(this.terrain, cell) ? { cell, piece } : {};
  }
}
