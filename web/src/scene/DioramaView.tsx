import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Diorama, type Pinning } from "./Diorama";
import "./diorama.css";

interface Props<T> {
  /** What the scene shows, for a screen reader. */
  label: string;
  /** Fills the scene, once. */
  build(diorama: Diorama): T;
  /** What lies over the scene, such as each {@link Pin}. */
  children?(built: T, diorama: Diorama): ComponentChildren;
  /** What stands in for it where there is no WebGL. */
  fallback: ComponentChildren;
}

/** A {@link Diorama} that fills the stage. */
export function DioramaView<T extends { dispose(): void }>({ label, build, children, fallback }: Props<T>) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const firstBuild = useRef(build);
  const [made, setMade] = useState<{ built: T; diorama: Diorama } | "unsupported">();

  useLayoutEffect(() => {
    let diorama: Diorama;
    try {
      diorama = new Diorama(canvas.current as HTMLCanvasElement);
    } catch {
      setMade("unsupported");
      return;
    }
    const built = firstBuild.current(diorama);
    setMade({ built, diorama });
    return () => {
      built.dispose();
      diorama.dispose();
    };
  }, []);

  if (made === "unsupported") {
    return fallback;
  }
  return (
    <div class="diorama">
      <canvas ref={canvas} role="img" aria-label={label} />
      {made && children?.(made.built, made.diorama)}
    </div>
  );
}

interface PinProps extends Pinning {
  diorama: Diorama;
  children: ComponentChildren;
}

/** Keeps its children just above a point in the scene. */
export function Pin({ diorama, at, below, importance, live, children }: PinProps) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const pinned = element.current as HTMLDivElement;
    diorama.pins.set(pinned, { at, below, importance, live });
    diorama.redraw();
    return () => void diorama.pins.delete(pinned);
  }, [diorama, at, below, importance, live]);
  return (
    <div class={live ? "pin live" : "pin"} ref={element} aria-hidden={!live}>
      {children}
    </div>
  );
}
