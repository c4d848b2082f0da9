import { BoxGeometry, Mesh, OrthographicCamera, Scene } from 'three';
import { expect, test } from 'vitest';
import { Changes } from './changes.ts';

test('what needs redrawing is where a mesh was and where it is now', () => {
  const camera = new OrthographicCamera(-8, 8, 8, -8, -8, 8);
  const [mover, bystander] = [new Mesh(new BoxGeometry(2, 2, 2)), new Mesh(new BoxGeometry(2, 2, 2))];
  bystander.position.x = -6;
  const scene = new Scene().add(mover, bystander);
  const changes = new Changes();
  const span = (): number[] => {
    scene.updateMatrixWorld();
    const area = changes.look(scene, camera);
    return area.isEmpty() ? [] : [area.min.x * 8, area.max.x * 8];
  };

  expect(span()).toEqual([-7, 1]);
  expect(span()).toEqual([]);
  mover.position.x = 4;
  expect(span()).toEqual([-1, 5]);
  scene.remove(bystander);
  expect(span()).toEqual([-7, -5]);
});
