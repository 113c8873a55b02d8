import { useLayoutEffect, useRef } from "preact/hooks";
import { type Box3, DirectionalLight, HemisphereLight, OrthographicCamera, Scene, Vector3, WebGLRenderer } from "three";
import { meshOf } from "../../scene/models";
import type { Thing } from "./picture";
import { TO_THE_EYE } from "./RoomScene";
import { type Shape, shapeOf } from "./shapes";

const PIXELS = 96;

const drawn = new WeakMap<Shape, HTMLCanvasElement>();
/** Null where there is no WebGL. */
let renderer: WebGLRenderer | null | undefined;

function startRenderer(): WebGLRenderer | null {
  try {
    const made = new WebGLRenderer({ antialias: true, alpha: true });
    made.setSize(PIXELS, PIXELS);
    return made;
  } catch {
    return null;
  }
}

function portraitOf(shape: Shape): HTMLCanvasElement {
  let canvas = drawn.get(shape);
  if (!canvas) {
    canvas = Object.assign(document.createElement("canvas"), { width: PIXELS, height: PIXELS });
    renderer = renderer === undefined ? startRenderer() : renderer;
    if (renderer) {
      const centre = (shape.model.boundingBox as Box3).getCenter(new Vector3());
      const half = shape.size.length() * 0.46;
      const camera = new OrthographicCamera(-half, half, half, -half);
      camera.position.copy(centre).addScaledVector(TO_THE_EYE, 5);
      camera.lookAt(centre);
      const sun = new DirectionalLight("#fff1d6", 2.1);
      sun.position.set(-0.3, 1, 1);
      renderer.render(
        new Scene().add(meshOf(shape.model), sun, new HemisphereLight("#ffffff", "#b09a7c", 1.7)),
        camera,
      );
      canvas.getContext("2d")?.drawImage(renderer.domElement, 0, 0);
    }
    drawn.set(shape, canvas);
  }
  return canvas;
}

/** A thing's own shape, small. */
export function Icon({ thing }: { thing: Thing }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const shape = shapeOf(thing);
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    pen?.clearRect(0, 0, PIXELS, PIXELS);
    pen?.drawImage(portraitOf(shape), 0, 0);
  }, [shape]);
  return <canvas ref={canvas} class="icon" width={PIXELS} height={PIXELS} />;
}
