import {
  AdditiveBlending,
  type Box3,
  BoxGeometry,
  CanvasTexture,
  Group,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PointLight,
  type Ray,
  RingGeometry,
  Sprite,
  SpriteMaterial,
  Vector3,
} from "three";
import { type Diorama, stillness } from "../../scene/Diorama";
import { meshOf } from "../../scene/models";
import { Arrangement, type Pose } from "./arrange";
import type { Picture } from "./picture";
import { WALNUT } from "./shapes/Joinery";
import { DEPTH, HEIGHT, thresholdOf, WIDTH, wallsOf } from "./walls";

export const TO_THE_EYE = new Vector3(0.56, 0.76, 1).normalize();

const CENTRE = new Vector3(-0.1, 0.4, 0.1);
const CORNERS = [-1, 1].flatMap((x) => [
  new Vector3(x * (WIDTH / 2 + 0.2), HEIGHT + 0.1, -DEPTH / 2 - 0.2),
  new Vector3(x * (WIDTH / 2 + 0.3), -0.3, DEPTH / 2 + 0.3),
  new Vector3(-WIDTH / 2 - 0.2, HEIGHT, DEPTH / 2),
  new Vector3(x * (WIDTH / 2 + 0.9), -0.2, 0.4),
]);
const BRACKET = new BoxGeometry(0.55, 0.04, 0.36).translate(0, -0.02, 0);
const TIMBER = new MeshLambertMaterial({ color: WALNUT });
const EASE = 7;

function halo(): SpriteMaterial {
  const canvas = Object.assign(document.createElement("canvas"), { width: 64, height: 64 });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const glow = pen.createRadialGradient(32, 32, 0, 32, 32, 32);
  glow.addColorStop(0, "#ffd98a");
  glow.addColorStop(0.3, "#ffb84a55");
  glow.addColorStop(1, "#ffb84a00");
  pen.fillStyle = glow;
  pen.fillRect(0, 0, 64, 64);
  return new SpriteMaterial({ map: new CanvasTexture(canvas), blending: AdditiveBlending, depthTest: false });
}

/** Keeps a diorama showing a picture, and nothing that is not in it. */
export class RoomScene {
  private readonly walls = Object.assign(meshOf(new BoxGeometry()), { castShadow: false });
  private readonly things = new Group();
  private readonly figures = new Map<string, { mesh: Mesh; pose: Pose }>();
  private readonly lamplight = new PointLight("#ffc878", 0, 0, 1.1);
  private readonly halo = halo();
  private readonly ring = new Mesh(
    new RingGeometry(0.3, 0.37, 28).rotateX(-Math.PI / 2),
    new MeshBasicMaterial({ color: "#ffb938" }),
  );
  private arrangement = new Arrangement();
  private built = "";
  private place = "";
  private aspect = 0;

  constructor(private readonly diorama: Diorama) {
    // The camera keeps still, so that names stay under the pointer and a phone can scroll.
    diorama.controls.disconnect();
    diorama.camera.fov = 24;
    diorama.shine(new Vector3(), 5);
    diorama.add(this.walls, this.things, this.lamplight, this.ring);
    diorama.animations.add((_, seconds) => this.animate(seconds));
  }

  /** `place` changes when the room does, even in the dark. The viewer then walks in by `entrance`. */
  show(picture: Picture, place: string, entrance?: string): Pose[] {
    const arrived = place !== this.place;
    if (arrived) {
      this.place = place;
      this.arrangement = new Arrangement();
      this.figures.clear();
    }
    this.build(picture);
    const poses = this.arrangement.of(picture);
    const before = new Map(this.figures);
    this.figures.clear();
    this.things.clear();
    for (const pose of poses) {
      const mesh = this.meshFor(pose);
      const old = before.get(pose.thing.id)?.mesh;
      const walksIn = arrived && entrance && pose === poses[0];
      mesh.position.copy(old?.position ?? (walksIn ? thresholdOf(entrance).at : pose.at));
      mesh.scale.setScalar(old?.scale.x ?? (arrived ? pose.scale : 0.01));
      this.figures.set(pose.thing.id, { mesh, pose });
      this.things.add(mesh);
    }
    this.light(picture, poses);
    this.diorama.redraw();
    return poses;
  }

  /** Where a thing is drawn just now. */
  whereIs(id: string): Vector3 | undefined {
    return this.figures.get(id)?.mesh.position.clone();
  }

  /** The smallest of those under the pointer, so that a key can be picked off a desk. */
  hitBy(ray: Ray): string | undefined {
    const bulk = ({ shape, scale }: Pose) => shape.size.length() * scale;
    return [...this.figures.values()]
      .filter(({ mesh }) =>
        ray.intersectsBox((mesh.geometry.boundingBox as Box3).clone().applyMatrix4(mesh.matrixWorld)),
      )
      .sort((one, other) => bulk(one.pose) - bulk(other.pose))[0]?.pose.thing.id;
  }

  dispose(): void {
    this.walls.geometry.dispose();
  }

  private build({ room, exits }: Picture): void {
    const key = JSON.stringify([room?.id, room?.shapes, room?.words, exits]);
    if (key !== this.built) {
      this.built = key;
      this.walls.geometry.dispose();
      this.walls.geometry = wallsOf(room, exits);
    }
  }

  private meshFor({ thing, shape, turn, bracket }: Pose): Mesh {
    const mesh = meshOf(shape.model);
    mesh.rotation.set(thing.states.includes("dead") ? -Math.PI / 2 : 0, turn, 0, "YXZ");
    if (bracket) {
      mesh.add(new Mesh(BRACKET, TIMBER));
    }
    if (thing.states.includes("lit")) {
      const glow = new Sprite(this.halo);
      glow.position.copy(shape.flame);
      glow.scale.setScalar(0.9);
      mesh.add(glow);
    }
    return mesh;
  }

  /** A dark room that can be seen is lit by a lamp in it, or else by one that the viewer carries. */
  private light({ room }: Picture, poses: Pose[]): void {
    const lamp = poses.find(({ thing }) => thing.states.includes("lit"));
    const gloomy = room?.states.includes("dark") ?? false;
    this.diorama.darken(!room || gloomy ? 1 : 0);
    this.lamplight.intensity = gloomy ? 7 : lamp ? 0.9 : 0;
    this.lamplight.position
      .copy((lamp ?? (poses[0] as Pose)).at)
      .add(new Vector3(-0.3, lamp ? 0.8 : 1.5, lamp ? 0.5 : 1.1));
  }

  private animate(seconds: number): boolean {
    this.frame();
    const share = stillness.matches ? 1 : Math.min(1, seconds * EASE);
    let moving = false;
    for (const { mesh, pose } of this.figures.values()) {
      const left = mesh.position.distanceTo(pose.at) + Math.abs(mesh.scale.x - pose.scale);
      const by = left < 0.02 ? 1 : share;
      mesh.position.lerp(pose.at, by);
      mesh.scale.setScalar(mesh.scale.x + (pose.scale - mesh.scale.x) * by);
      moving ||= by < 1;
    }
    const [self] = this.figures.values();
    this.ring.position.copy(self?.mesh.position ?? CENTRE).y += 0.02;
    return moving;
  }

  /** Stands just far enough back for the whole room to show. */
  private frame(): void {
    const { camera } = this.diorama;
    if (camera.aspect !== this.aspect) {
      this.aspect = camera.aspect;
      camera.updateProjectionMatrix();
      for (let distance = 14, pass = 0; pass < 4; pass++) {
        camera.position.copy(CENTRE).addScaledVector(TO_THE_EYE, distance);
        camera.lookAt(CENTRE);
        camera.updateMatrixWorld();
        const shown = CORNERS.map((corner) => corner.clone().project(camera));
        distance *= Math.max(...shown.flatMap(({ x, y }) => [Math.abs(x), Math.abs(y)])) / 0.98;
      }
    }
  }
}
