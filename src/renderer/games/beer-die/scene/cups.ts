import { nth, range } from '#shared/lists.ts';
import { CUP, depthOf, TABLE, type Pitch } from '#shared/physics/toss/pitch.ts';
import { GRAVITY } from '#shared/physics/toss/poses.ts';
import { BackSide, CircleGeometry, Color, MathUtils, TorusGeometry, Vector3 } from 'three';
import { keep } from '../../../scene/keep.ts';
import { sign } from '../../../scene/materials.ts';
import { partOf, type Drawing, type Drawn } from '../../../scene/Meshes.tsx';
import { painted } from '../../../scene/paint.ts';
import { flatDisc, lathe, type Profile } from '../../../scene/shapes.ts';
import { cupAt, touchesBy, type ThrowInView } from './legs.ts';
import { glowing, shadow, tint } from './signs.ts';
import { below, billboard, decal, ORDER, type YardView } from './view.ts';

const RIM_COLOURS = { glass: '#cfe9f5', plastic: '#f2e8dc' };
/** The thickness of a cup's bottom. */
const BOTTOM = 0.002;
const DROPS = 30;
const SPLASH_SECONDS = 0.6;
const SPILL_SECONDS = 0.4;
/** The golden angle, which spreads any number of drops evenly. */
const SCATTER = 2.4;

const radiusAt = (height: number): number => (CUP.base + ((CUP.mouth - CUP.base) * height) / CUP.height) / 2;

/** The inside of a cup up to a height, with its bottom. */
const upTo = (height: number): Profile => [
  [0, 0],
  [radiusAt(0), 0],
  [radiusAt(height), height],
];

const wall = lathe(20, upTo(CUP.height));
const rim = new TorusGeometry(CUP.mouth / 2, 0.0036, 5, 24).rotateX(Math.PI / 2).translate(0, CUP.height, 0);

/** Depths are in whole millimetres, so that there are only so many shapes to keep. */
const beer = keep((millimetres: number) => lathe(20, upTo(millimetres / 1000)).translate(0, BOTTOM, 0));
const head = keep((millimetres: number) =>
  flatDisc(radiusAt(millimetres / 1000))
    .clone()
    .translate(0, BOTTOM + millimetres / 1000, 0),
);

const foam = glowing('#f5a312', '#f5a312', '#f7ae22', '#fac24e', '#fff0cc');
const puddle = glowing('#d98a10d0', '#d98a10d0', '#e09a18d0', '#f0b030d0', '#ffe9b0e0');

const amber = painted(sign(), 8, 64, (brush) => {
  brush.rectangle(0, 0, 8, 64, brush.fade(0, 64, { 0.06: '#fff0cc', 0.14: '#ffb81f', 1: '#d9730a' }));
});

/** Both kinds are clear enough to show the beer: plastic is tinted and ribbed, and glass is fluted with a thick foot. */
const skin = keep((kind: Pitch['cups'], colour: string) =>
  painted(sign(), 128, 64, (brush) => {
    if (kind === 'plastic') {
      brush.rectangle(0, 0, 128, 64, `${colour}10`);
      brush.rectangle(0, 0, 128, 7, `${colour}e0`);
      for (const y of [11, 58]) brush.rectangle(0, y, 128, 2, `${colour}90`);
    } else {
      brush.rectangle(0, 0, 128, 64, '#d8f0ff0c');
      for (let x = 0; x < 128; x += 11) brush.rectangle(x, 20, 2, 44, '#ffffff28');
      brush.rectangle(0, 56, 128, 8, '#dff4ffb0');
    }
    brush.rectangle(52, 6, 3, 50, '#ffffff70');
  }),
);

/** The inside of the far wall, which is dark so that the beer stands out against it. */
const lining = keep((kind: Pitch['cups'], colour: string) =>
  kind === 'glass'
    ? sign({ color: '#3c5878', opacity: 0.7, side: BackSide })
    : sign({ color: new Color(colour).multiplyScalar(0.22), opacity: 0.95, side: BackSide }),
);

const droplet = new CircleGeometry(0.5, 10);

/** The drops that fly from a cup's mouth, `age` seconds after the die went in. */
function splash(view: YardView, mouth: Vector3, age: number): Drawing {
  return range(DROPS).map((drop) => {
    const out = (0.35 + (drop % 4) * 0.28) * age + 0.02;
    const up = (1.7 + (drop % 5) * 0.3) * age - (GRAVITY / 2) * age ** 2;
    const at = new Vector3(out * Math.cos(drop * SCATTER), up, out * Math.sin(drop * SCATTER)).add(mouth);
    const pixels = (11 + (drop % 3) * 4) * (1.1 - age / SPLASH_SECONDS);
    const square = billboard(view, tint(drop % 3 ? '#ffb81f' : '#fff0cc'), ORDER.splash, at, pixels);
    return at.y > view.pitch.height && square && { ...square, geometry: droplet };
  });
}

/** A puddle under a point. On the table it stops at the edge. */
function spill(point: Vector3, pitch: Pitch, width: number): Drawn {
  const at = new Vector3().copy(below(point, pitch));
  const room = new Vector3(TABLE.width - width, Infinity, TABLE.length - width).divideScalar(2);
  if (at.y > 0) at.clamp(room.clone().negate(), room);
  return decal(puddle, ORDER.mark, at, width);
}

/** One cup with its beer, and the splash or the puddle that a throw has made of it by a time. */
export function drawCup(thrown: ThrowInView, cup: number, colour: string, time: number): Drawing {
  const { pitch, cupScale } = thrown.view;
  const body = cupAt(thrown, cup, time);
  body.scale.setScalar(cupScale);
  // A cup on its side is wider than life too.
  const lean = Math.hypot(...new Vector3(0, 1, 0).applyQuaternion(body.quaternion).setY(0));
  body.position.y += (lean * (cupScale - 1) * CUP.base) / 2;
  /** A point on the cup's axis, a share of the way up. */
  const along = (share: number): Vector3 => body.localToWorld(new Vector3(0, share * CUP.height, 0));
  const drawing: Drawing = [
    partOf(body, wall, lining(pitch.cups, colour), ORDER.lining),
    partOf(body, wall, skin(pitch.cups, colour), ORDER.cup),
    partOf(body, rim, tint(RIM_COLOURS[pitch.cups]), ORDER.cup),
    decal(shadow, ORDER.mark, below(along(0.4), pitch), 1.25 * CUP.mouth * cupScale),
  ];
  const millimetres = Math.round(1000 * depthOf(nth(pitch.levels, cup)));
  if (millimetres === 0) return drawing;

  const touches = touchesBy(thrown.legs, time).filter((touch) => 'cup' in touch && touch.cup === cup);
  const tipped = touches.find(({ what }) => what === 'tipped-cup');
  if (tipped) {
    const spread = MathUtils.smoothstep(time - tipped.time, 0, SPILL_SECONDS);
    for (const pool of range(3))
      drawing.push(spill(along(1 + pool * 0.4 * spread), pitch, spread * (0.26 - pool * 0.07)));
  } else {
    drawing.push(partOf(body, beer(millimetres), amber, ORDER.beer), partOf(body, head(millimetres), foam, ORDER.beer));
  }
  const sunk = touches.find(({ what }) => what === 'into-cup');
  if (sunk && time - sunk.time <= SPLASH_SECONDS) drawing.push(...splash(thrown.view, along(1), time - sunk.time));
  return drawing;
}
