import { Box2, Box3, Mesh, Vector2, type Camera, type Matrix4, type Object3D } from 'three';

interface Sighting {
  matrix: Matrix4;
  geometry: unknown;
  material: unknown;
  /** What it covers of the screen, from -1 to 1. */
  area: Box2;
}

const isMesh = (object: Object3D): object is Mesh => object instanceof Mesh;

function areaOf({ geometry, matrixWorld }: Mesh, camera: Camera): Box2 {
  if (!geometry.boundingBox) geometry.computeBoundingBox();
  const toScreen = camera.projectionMatrix.clone().multiply(camera.matrixWorldInverse).multiply(matrixWorld);
  const { min, max } = (geometry.boundingBox?.clone() ?? new Box3()).applyMatrix4(toScreen);
  return new Box2(new Vector2(min.x, min.y), new Vector2(max.x, max.y));
}

/** Finds the part of the screen where meshes have come, gone, moved, or swapped geometry or material. */
export class Changes {
  private seen = new Map<Mesh, Sighting>();

  /** The area that differs from the last look, which is empty if nothing does. */
  look(scene: Object3D, camera: Camera): Box2 {
    const changed = new Box2();
    const seen = new Map<Mesh, Sighting>();
    scene.traverseVisible((mesh) => {
      if (!isMesh(mesh) || !mesh.layers.test(camera.layers)) return;
      const { matrixWorld, geometry, material } = mesh;
      const last = this.seen.get(mesh);
      if (last?.matrix.equals(matrixWorld) && last.geometry === geometry && last.material === material) {
        seen.set(mesh, last);
        this.seen.delete(mesh);
        return;
      }
      const area = areaOf(mesh, camera);
      seen.set(mesh, { matrix: matrixWorld.clone(), geometry, material, area });
      changed.union(area);
    });
    for (const { area } of this.seen.values()) changed.union(area);
    this.seen = seen;
    return changed;
  }

  /** The meshes that lay wholly outside an area at the last look. */
  outside(area: Box2): Mesh[] {
    return [...this.seen].flatMap(([mesh, sighting]) => (sighting.area.intersectsBox(area) ? [] : [mesh]));
  }

  forget(): void {
    this.seen.clear();
  }
}
