import { effect } from "@preact/signals";
import { Box3, type Mesh, type Ray, Vector3 } from "three";
import { type Diorama, stillness } from "../../scene/Diorama";
import { meshOf } from "../../scene/models";
import { follow, status } from "../../state";
import { type Layout, layout, underWay } from "./model";
import { Playback } from "./Playback";
import { isPegs, pegs } from "./pegs";
import { plinths } from "./plinths";
import { isRiver, river } from "./river";
import type { StageSet } from "./set";

/** Differs when the stage has to be built again. */
export function castOf({ places, pieces }: Layout): string {
  return JSON.stringify([places, pieces.map(({ id, shapes, numbers }) => [id, shapes, numbers.size])]);
}

/** A puzzle in three dimensions. */
export class PuzzleScene {
  readonly set: StageSet;
  private readonly meshes = new Map<string, Mesh>();
  private readonly playback: Playback;
  private readonly stopFollowing: () => void;
  private aspect = 0;
  private wasMoving = false;

  constructor(
    private readonly diorama: Diorama,
    first: Layout,
  ) {
    this.set = (isRiver(first) ? river : isPegs(first) ? pegs : plinths)(first);
    this.playback = new Playback(first);
    for (const piece of first.pieces) {
      const model = this.set.modelOf(piece);
      if (model) {
        this.meshes.set(piece.id, meshOf(model));
      }
    }
    diorama.add(meshOf(this.set.scenery), ...this.set.props, ...this.meshes.values());
    diorama.shine(new Vector3(), this.set.view.width * 0.75);
    diorama.animations.add((_, seconds) => this.animate(seconds));
    diorama.onClick((click) => this.followAt(diorama.rayAt(click)));
    this.stopFollowing = effect(() => {
      if (layout.value && status.value && castOf(layout.value) === castOf(first)) {
        this.playback.follow(layout.value, status.value, stillness.matches);
        underWay.value = this.playback.behind;
        diorama.redraw();
      }
    });
  }

  /** Just above a piece or, for one that others stand on, at its edge. */
  tagAt(id: string): Vector3 | undefined {
    const mesh = this.meshes.get(id);
    const top = mesh?.geometry.boundingBox?.max.y ?? 0;
    return mesh?.position.clone().setY(mesh.position.y + top * mesh.scale.y + 0.08);
  }

  dispose(): void {
    this.stopFollowing();
    this.set.scenery.dispose();
    underWay.value = 0;
  }

  private animate(seconds: number): boolean {
    // After a rest, the time since the last frame is no part of the move.
    this.wasMoving = this.playback.advance(this.wasMoving ? seconds : 0);
    const { from, to, along, behind } = this.playback;
    for (const [id, { at, heading, scale }] of this.set.arrange(from, to, along)) {
      const mesh = this.meshes.get(id);
      mesh?.position.copy(at);
      mesh?.rotation.set(0, heading, 0);
      mesh?.scale.setScalar(scale);
    }
    underWay.value = behind;
    this.diorama.canvas.dataset.along = along.toFixed(3);
    if (this.aspect !== this.diorama.camera.aspect) {
      this.frame();
    }
    return this.wasMoving;
  }

  private frame(): void {
    const { camera, controls } = this.diorama;
    const { centre, width, pitch } = this.set.view;
    this.aspect = camera.aspect;
    const distance = width / 2 / Math.tan((camera.fov * Math.PI) / 360) / Math.min(camera.aspect, 1.6);
    controls.target.copy(centre);
    camera.position.copy(centre).add(new Vector3(0, Math.sin(pitch), Math.cos(pitch)).multiplyScalar(distance));
    controls.update();
  }

  private followAt(ray: Ray): void {
    const away = (mesh: Mesh) =>
      ray.intersectBox(new Box3().setFromObject(mesh), new Vector3())?.distanceTo(ray.origin);
    const [nearest] = [...this.meshes]
      .filter(([, mesh]) => away(mesh) !== undefined)
      .sort(([, one], [, other]) => (away(one) ?? 0) - (away(other) ?? 0));
    if (nearest) {
      follow(nearest[0]);
    }
  }
}
