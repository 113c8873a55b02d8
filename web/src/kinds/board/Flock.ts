import {
  type BufferGeometry,
  type Color,
  DynamicDrawUsage,
  InstancedBufferAttribute,
  InstancedMesh,
  type Material,
  MeshLambertMaterial,
  type Object3D,
} from "three";

/** Swings each vertex by its `sway`, times its instance's `stride`. */
export const striding = new MeshLambertMaterial({ vertexColors: true });
striding.onBeforeCompile = (shader) => {
  shader.vertexShader = `attribute vec2 sway;\nattribute float stride;\n${shader.vertexShader}`.replace(
    "#include <begin_vertex>",
    "#include <begin_vertex>\ntransformed.yz += sway * stride;",
  );
};

export interface Placing {
  x: number;
  y: number;
  z: number;
  /** Radians about the upright, from facing +z. */
  yaw?: number;
  /** Radians of leaning forward. */
  pitch?: number;
  scale?: number;
  stride?: number;
  tint?: Color;
}

/** Any number of copies of one model, drawn in one call. Fill it between {@link clear} and {@link show}. */
export class Flock {
  private mesh: InstancedMesh;
  private count = 0;

  constructor(
    private readonly parent: Object3D,
    private readonly model: BufferGeometry,
    private readonly material: Material = striding,
  ) {
    this.mesh = this.make(16);
  }

  clear(): void {
    this.count = 0;
  }

  add({ x, y, z, yaw = 0, pitch = 0, scale = 1, stride = 0, tint }: Placing): void {
    if (this.count === this.mesh.instanceMatrix.count) {
      this.grow();
    }
    const sinYaw = Math.sin(yaw) * scale;
    const cosYaw = Math.cos(yaw) * scale;
    const sinPitch = Math.sin(pitch);
    const cosPitch = Math.cos(pitch);
    // Written out, since this runs for every piece in every frame.
    const matrix = this.mesh.instanceMatrix.array;
    const at = this.count * 16;
    matrix[at] = cosYaw;
    matrix[at + 2] = -sinYaw;
    matrix[at + 4] = sinYaw * sinPitch;
    matrix[at + 5] = cosPitch * scale;
    matrix[at + 6] = cosYaw * sinPitch;
    matrix[at + 8] = sinYaw * cosPitch;
    matrix[at + 9] = -sinPitch * scale;
    matrix[at + 10] = cosYaw * cosPitch;
    matrix[at + 12] = x;
    matrix[at + 13] = y;
    matrix[at + 14] = z;
    this.mesh.geometry.getAttribute("stride").setX(this.count, stride);
    if (tint) {
      this.mesh.setColorAt(this.count, tint);
    }
    this.count++;
  }

  show(): void {
    this.mesh.count = this.count;
    this.mesh.visible = this.count > 0;
    for (const changed of this.attributes()) {
      changed.needsUpdate = true;
    }
  }

  private attributes(): InstancedBufferAttribute[] {
    const { instanceMatrix, instanceColor, geometry } = this.mesh;
    const stride = geometry.getAttribute("stride") as InstancedBufferAttribute;
    return instanceColor ? [instanceMatrix, stride, instanceColor] : [instanceMatrix, stride];
  }

  private grow(): void {
    const old = this.mesh;
    const filled = this.attributes();
    this.mesh = this.make(this.count * 4);
    if (old.instanceColor) {
      this.mesh.instanceColor = new InstancedBufferAttribute(new Float32Array(this.count * 12), 3);
    }
    this.attributes().forEach((larger, at) => {
      larger.array.set(filled[at]?.array ?? []);
    });
    old.removeFromParent().geometry.dispose();
    old.dispose();
  }

  private make(capacity: number): InstancedMesh {
    const stride = new InstancedBufferAttribute(new Float32Array(capacity), 1).setUsage(DynamicDrawUsage);
    const mesh = new InstancedMesh(this.model.clone().setAttribute("stride", stride), this.material, capacity);
    mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    mesh.castShadow = mesh.receiveShadow = this.material === striding;
    mesh.frustumCulled = false;
    mesh.visible = false;
    this.parent.add(mesh);
    return mesh;
  }
}
