import { type BufferGeometry, Mesh, MeshLambertMaterial } from "three";
import { colourOf } from "../../palette";
import type { Kit } from "../kit";
import { animals } from "./animals";
import { people, person } from "./people";
import { crate, props } from "./props";

const BUILDERS = new Map<string, () => Kit>(Object.entries({ ...animals, ...people, ...props }));
const built = new Map<string, BufferGeometry>();

export const paint = new MeshLambertMaterial({ vertexColors: true });

/** Adds models, by class name, to those that {@link modelFor} finds. */
export function addModels(builders: Record<string, () => Kit>): void {
  for (const [name, build] of Object.entries(builders)) {
    BUILDERS.set(name, build);
  }
}

export function hasModel(chain: string[]): boolean {
  return chain.some((name) => BUILDERS.has(name));
}

/** The model of the nearest class that has one, or else a figure or a crate in the colour of the first. */
export function modelFor(chain: string[], alive = false): BufferGeometry {
  const name = chain.find((link) => BUILDERS.has(link)) ?? "";
  const colour = colourOf(chain[0] ?? "");
  const key = name || `${colour} ${alive}`;
  let model = built.get(key);
  if (!model) {
    model = (BUILDERS.get(name)?.() ?? (alive ? person(colour, "#4b4560", colour) : crate(colour))).done();
    built.set(key, model);
  }
  return model;
}

/** A lit mesh of a model, which casts and takes shadows. */
export function meshOf(model: BufferGeometry): Mesh {
  return Object.assign(new Mesh(model, paint), { castShadow: true, receiveShadow: true });
}
