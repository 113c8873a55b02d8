import {
  Box2,
  Color,
  DirectionalLight,
  HemisphereLight,
  type Object3D,
  PerspectiveCamera,
  type Ray,
  Raycaster,
  Scene,
  Vector2,
  Vector3,
  WebGLRenderer,
} from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";

/** Runs before each frame is drawn, and says whether it needs another. */
export type Animation = (now: number, seconds: number) => boolean;

export interface Pinning {
  /** Undefined hides it. */
  at(): Vector3 | undefined;
  /** It hangs under its point, and not over it. */
  below?: boolean;
  /** Where two overlap, the lesser gives way. One with none is always shown. */
  importance?: number;
  /** It can be clicked, so it steps up or down before it gives way. */
  live?: boolean;
}

const DRAG_PIXELS = 5;
const OVERLAP_ALLOWED = 2;
const SIDESTEPS = [0, 0.5, 1, -0.5, -1, 1.5, 2];
const TO_THE_SUN = new Vector3(-0.55, 1, 0.6).normalize();
const DAY = { sun: new Color("#fff1d6"), sky: new Color("#dcecff") };
const NIGHT = { sun: new Color("#6f86d9"), sky: new Color("#4a5aa6") };

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** A lit scene with an orbiting camera. It draws only when something has changed. */
export class Diorama {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(36, 1, 0.05, 4000);
  readonly controls: OrbitControls;
  readonly animations = new Set<Animation>();
  /** Page elements that keep to a point in the scene. */
  readonly pins = new Map<HTMLElement, Pinning>();

  private readonly renderer: WebGLRenderer;
  private readonly sun = new DirectionalLight(DAY.sun, 2.1);
  private readonly sky = new HemisphereLight(DAY.sky, "#b09a7c", 1.55);
  private readonly resizing = new ResizeObserver(() => this.resize());
  private frame = 0;
  private lastDrawn = 0;

  /** Throws where there is no WebGL. */
  constructor(readonly canvas: HTMLCanvasElement) {
    this.renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
    this.renderer.shadowMap.enabled = true;
    this.sun.castShadow = true;
    this.sun.shadow.mapSize.set(2048, 2048);
    this.sun.shadow.normalBias = 0.03;
    this.sun.shadow.radius = 2.5;
    this.sun.shadow.intensity = 0.8;
    this.scene.add(this.sun, this.sun.target, this.sky);
    this.shine(new Vector3(), 12);

    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.maxPolarAngle = 1.45;
    this.controls.minDistance = 2.5;
    this.controls.screenSpacePanning = false;
    this.controls.addEventListener("change", () => this.redraw());
    canvas.addEventListener("webglcontextrestored", () => this.redraw());
    this.resizing.observe(canvas);
    this.resize();
  }

  /** Casts shadows within a radius of a point. */
  shine(centre: Vector3, radius: number): void {
    this.sun.target.position.copy(centre);
    this.sun.position.copy(centre).addScaledVector(TO_THE_SUN, radius * 2);
    const bounds = { left: -radius, right: radius, top: radius, bottom: -radius, far: radius * 4 };
    Object.assign(this.sun.shadow.camera, bounds).updateProjectionMatrix();
  }

  /** From 0, for noon, to 1. */
  darken(night: number): void {
    this.sun.color.lerpColors(DAY.sun, NIGHT.sun, night);
    this.sky.color.lerpColors(DAY.sky, NIGHT.sky, night);
  }

  add(...objects: Object3D[]): void {
    this.scene.add(...objects);
    this.redraw();
  }

  redraw(): void {
    this.frame ||= requestAnimationFrame(() => this.draw());
  }

  /** A click that ends a drag, which turned the camera, does not count. */
  onClick(listener: (click: MouseEvent) => void): void {
    let pressed = { x: 0, y: 0 };
    this.canvas.addEventListener("pointerdown", ({ x, y }) => (pressed = { x, y }));
    this.canvas.addEventListener("click", (click) => {
      if (Math.hypot(click.x - pressed.x, click.y - pressed.y) < DRAG_PIXELS) {
        listener(click);
      }
    });
  }

  /** The ray from the camera through the pointer. */
  rayAt({ offsetX, offsetY }: MouseEvent): Ray {
    const caster = new Raycaster();
    const { clientWidth, clientHeight } = this.canvas;
    caster.setFromCamera(new Vector2((offsetX / clientWidth) * 2 - 1, 1 - (offsetY / clientHeight) * 2), this.camera);
    return caster.ray;
  }

  dispose(): void {
    cancelAnimationFrame(this.frame);
    this.frame = -1;
    this.resizing.disconnect();
    this.controls.dispose();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  private resize(): void {
    const { clientWidth, clientHeight } = this.canvas;
    if (clientWidth && clientHeight) {
      this.renderer.setDrawingBufferSize(clientWidth, clientHeight, Math.min(devicePixelRatio, 2));
      this.camera.aspect = clientWidth / clientHeight;
      this.camera.updateProjectionMatrix();
      this.redraw();
    }
  }

  private draw(): void {
    const now = performance.now();
    const seconds = Math.min(0.25, (now - this.lastDrawn) / 1000);
    this.lastDrawn = now;
    const moving = [...this.animations].map((animate) => animate(now, seconds)).includes(true);
    this.renderer.render(this.scene, this.camera);
    this.placePins();
    performance.clearMeasures("frame");
    performance.measure("frame", { start: now });
    this.frame = 0;
    if (moving) {
      this.redraw();
    }
  }

  private placePins(): void {
    const { clientWidth, clientHeight } = this.canvas;
    const point = new Vector3();
    const taken: Box2[] = [];
    const measured = [...this.pins]
      .map(([element, pinning]) => ({
        element,
        size: new Vector2(element.offsetWidth, element.offsetHeight),
        ...pinning,
      }))
      .sort((one, other) => (other.importance ?? 0) - (one.importance ?? 0));
    for (const { element, size, at, below, importance, live } of measured) {
      const where = at();
      const inView = where !== undefined && Math.abs(point.copy(where).project(this.camera).z) < 1;
      const corner = new Vector2(
        Math.round(((point.x + 1) * clientWidth - size.x) / 2),
        Math.round(((1 - point.y) * clientHeight) / 2 - (below ? 0 : size.y)),
      );
      const boxAt = (steps: number) =>
        new Box2(corner.clone(), corner.clone().add(size))
          .translate(new Vector2(0, steps * size.y))
          .expandByScalar(-OVERLAP_ALLOWED);
      const steps = (live ? SIDESTEPS : [0])
        .map((away) => (below ? away : -away))
        .find((each) => importance === undefined || !taken.some((other) => other.intersectsBox(boxAt(each))));
      const shown = inView && steps !== undefined;
      if (shown) {
        taken.push(boxAt(steps));
        corner.y += steps * size.y;
      }
      element.style.opacity = shown ? "1" : "0";
      element.inert = !shown;
      if (inView) {
        element.style.translate = `${corner.x}px ${corner.y}px`;
      }
    }
  }
}
