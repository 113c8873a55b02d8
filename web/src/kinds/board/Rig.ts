import { MathUtils, Spherical, Vector3 } from "three";
import { type Diorama, stillness } from "../../scene/Diorama";
import { turnBetween } from "./Crowd";
import type { Terrain } from "./model";
import type { CameraMode } from "./tools";

/** Whom the camera is on. */
export interface Subject {
  x: number;
  z: number;
  yaw: number;
  height: number;
}

const LENS = { follow: 36, overhead: 36, eyes: 72 };
const SMALL_BOARD = 24;

/** Moves the camera. In every mode but through the eyes, the user can still orbit and zoom. */
export class Rig {
  private mode: CameraMode = "follow";
  /** Where the camera is gliding to, until it arrives or the user takes hold of it. */
  private wanted: Spherical | undefined;
  private gaze = 0;
  private cuts = true;
  private aspect = 0;
  private handled = false;
  private readonly middle: Vector3;

  constructor(
    private readonly diorama: Diorama,
    private readonly terrain: Terrain,
  ) {
    this.middle = new Vector3((terrain.width + 1) / 2, 0, (terrain.height + 1) / 2);
    diorama.controls.addEventListener("start", () => {
      this.wanted = undefined;
      this.handled = true;
    });
  }

  use(mode: CameraMode): void {
    const { camera, controls } = this.diorama;
    this.cuts ||= mode === "eyes" || this.mode === "eyes";
    this.mode = mode;
    this.handled = false;
    this.aspect = camera.aspect;
    camera.fov = LENS[mode];
    controls.enabled = mode !== "eyes";
    controls.enablePan = mode === "overhead";

    const { width, height } = this.terrain;
    const toFit =
      Math.max(height + 3, (width + 5) / camera.aspect) / (2 * Math.tan(MathUtils.degToRad(LENS.overhead / 2)));
    controls.maxDistance = Math.max(40, toFit * 1.6);
    const behind = Math.min(toFit * 0.92, 23 / Math.min(1, camera.aspect));
    this.wanted = mode === "overhead" ? new Spherical(toFit * 1.04, 0.22, 0) : new Spherical(behind, 0.88, 0.22);
    this.diorama.redraw();
  }

  /** Says whether the camera has further to go. */
  move(subject: Subject | undefined, seconds: number): boolean {
    const { camera } = this.diorama;
    if (camera.aspect !== this.aspect && !this.handled) {
      this.use(this.mode);
    }
    const ease = this.cuts || stillness.matches ? 1 : 1 - Math.exp(-seconds * 6);
    this.cuts = false;
    const moving = this.mode === "eyes" && subject ? this.lookOut(subject, ease) : this.lookOn(subject, ease);
    const distance = camera.position.distanceTo(this.diorama.controls.target);
    camera.near = Math.max(0.05, distance / 20);
    camera.far = 200 + distance * 6;
    // The chat and the cast lie over the left and the bottom, so the picture is shifted away from them.
    const shift = this.mode === "eyes" ? 0 : 1;
    const across = camera.aspect > 1 ? -0.035 * camera.aspect : 0;
    camera.setViewOffset(camera.aspect, 1, across * shift, 0.035 * shift, camera.aspect, 1);
    return moving;
  }

  private lookOut({ x, z, yaw, height }: Subject, ease: number): boolean {
    const { camera, controls } = this.diorama;
    const left = turnBetween(this.gaze, yaw);
    this.gaze += left * ease;
    const ahead = new Vector3(Math.sin(this.gaze), -0.2, Math.cos(this.gaze));
    camera.position.set(x, Math.max(0.85, height), z).addScaledVector(ahead, -0.25);
    camera.lookAt(controls.target.copy(camera.position).add(ahead));
    return Math.abs(left) > 0.005;
  }

  private lookOn(subject: Subject | undefined, ease: number): boolean {
    const { camera, controls } = this.diorama;
    const orbit = new Spherical().setFromVector3(camera.position.clone().sub(controls.target));
    const aim = this.aim(subject, orbit.radius);
    let left = controls.target.distanceTo(aim);
    controls.target.lerp(aim, ease);
    if (this.wanted) {
      const turn = turnBetween(orbit.theta, this.wanted.theta);
      left +=
        Math.abs(orbit.radius - this.wanted.radius) + 9 * (Math.abs(orbit.phi - this.wanted.phi) + Math.abs(turn));
      orbit.radius = MathUtils.lerp(orbit.radius, this.wanted.radius, ease);
      orbit.phi = MathUtils.lerp(orbit.phi, this.wanted.phi, ease);
      orbit.theta += turn * ease;
    }
    camera.position.setFromSpherical(orbit).add(controls.target);
    camera.lookAt(controls.target);
    return left > 0.02;
  }

  /** While most of a small board is in view, the camera only leans toward its subject. */
  private aim(subject: Subject | undefined, distance: number): Vector3 {
    if (this.mode === "overhead" || !subject) {
      return this.handled ? this.diorama.controls.target.clone() : this.middle;
    }
    const side = Math.max(this.terrain.width, this.terrain.height);
    const lean =
      side > SMALL_BOARD ? 1 : MathUtils.clamp(1.3 - (this.wanted?.radius ?? distance) / side / 1.6, 0.22, 1);
    // At the edge of a large board it stops short, so as not to show mostly sky.
    const margin = side > SMALL_BOARD ? Math.min(distance / 5, this.middle.x - 1, this.middle.z - 1) : 0;
    const x = MathUtils.clamp(subject.x, margin, this.terrain.width + 1 - margin);
    const z = MathUtils.clamp(subject.z, margin, this.terrain.height + 1 - margin);
    return this.middle.clone().lerp(new Vector3(x, 0, z), lean);
  }
}
