import { nth, range, sum } from '#shared/lists.ts';
import { RepeatWrapping, SRGBColorSpace, Texture, type Material } from 'three';

type Fill = string | CanvasGradient;
type Draw = (brush: Brush) => void;

/** A gradient's colours: evenly spaced, or each at its share of the way. */
type Stops = string[] | Record<number, string>;

export const TURN = 2 * Math.PI;
const DISPLAY_FONT = '"Alfa Slab One"';

export function withStops(gradient: CanvasGradient, stops: Stops): CanvasGradient {
  const last = Array.isArray(stops) ? stops.length - 1 : 1;
  for (const [at, colour] of Object.entries(stops)) gradient.addColorStop(Number(at) / last, colour);
  return gradient;
}

/** SVG path data through the points that `pointAt` gives at each step, from `from` up to and including `to`. */
export function curve(from: number, to: number, step: number, pointAt: (at: number) => [x: number, y: number]): string {
  const points = range(Math.floor((to - from) / step) + 1).map((index) => pointAt(from + index * step));
  return `M${points.join(' ')}`;
}

/** SVG path data for a star about the origin. Its corners take the radii in turn, starting straight down. */
export const star = (corners: number, radii: number[]): string =>
  curve(0, corners, 1, (corner) => {
    const [radius, angle] = [nth(radii, corner % radii.length), (corner * TURN) / corners];
    return [radius * Math.sin(angle), radius * Math.cos(angle)];
  });

/** A new canvas, and the shapes that the places are painted with. For anything else there is `context`. */
export class Brush {
  readonly context: CanvasRenderingContext2D;

  constructor(width: number, height: number) {
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    // Keeps the canvas off the graphics card, which is far quicker where that card is only emulated.
    const context = canvas.getContext('2d', { willReadFrequently: true });
    if (!context) throw new Error('No 2D canvas to paint a texture on');
    context.lineCap = context.lineJoin = 'round';
    this.context = context;
  }

  /** Moves the origin to the middle of the canvas, and makes a unit so many pixels long. */
  centre(unit = 1): void {
    const { width, height } = this.context.canvas;
    this.context.setTransform(unit, 0, 0, unit, width / 2, height / 2);
  }

  rectangle(x: number, y: number, width: number, height: number, fill: Fill): void {
    this.context.fillStyle = fill;
    this.context.fillRect(x, y, width, height);
  }

  disc(x: number, y: number, radius: number, fill: Fill): void {
    this.oval(x, y, radius, radius, 0, fill);
  }

  oval(x: number, y: number, wide: number, high: number, angle: number, fill: Fill): void {
    this.context.beginPath();
    this.context.ellipse(x, y, wide, high, angle, 0, TURN);
    this.context.fillStyle = fill;
    this.context.fill();
  }

  hoop(x: number, y: number, radius: number, width: number, colour: string): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, TURN);
    this.context.lineWidth = width;
    this.context.strokeStyle = colour;
    this.context.stroke();
  }

  /** Fills SVG path data. */
  shape(path: string, fill: Fill): void {
    this.context.fillStyle = fill;
    this.context.fill(new Path2D(path));
  }

  /** Draws a line along SVG path data. */
  stroke(path: string, width: number, colour: string): void {
    this.context.lineWidth = width;
    this.context.strokeStyle = colour;
    this.context.stroke(new Path2D(path));
  }

  /** Draws with the origin moved, turned clockwise and scaled. */
  placed(x: number, y: number, angle: number, scale: number, draw: () => void): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate(angle);
    this.context.scale(scale, scale);
    draw();
    this.context.restore();
  }

  /** Draws something so many times round the origin. */
  around(count: number, draw: (index: number) => void): void {
    for (const index of range(count)) this.placed(0, 0, (index * TURN) / count, 1, () => draw(index));
  }

  /** Centred lettering. It is set large and scaled down, because fonts misbehave at sizes below a pixel. */
  letter(text: string, x: number, y: number, size: number, fill: string): void {
    this.placed(x, y, 0, size / 100, () => {
      this.context.font = `100px ${DISPLAY_FONT}`;
      this.context.textAlign = 'center';
      this.context.fillStyle = fill;
      this.context.fillText(text, 0, 38);
    });
  }

  /** Lettering on an arc over the origin, or under it if the radius is negative. Widths are shares of the size. */
  arched(text: string, radius: number, size: number, fill: string, widthOf: (glyph: string) => number): void {
    const advances = text.split('').map((glyph) => size * widthOf(glyph));
    for (const [index, advance] of advances.entries()) {
      const along = sum(advances.slice(0, index)) + (advance - sum(advances)) / 2;
      this.placed(0, 0, along / radius, 1, () => this.letter(text.charAt(index), 0, -radius, size, fill));
    }
  }

  /** A gradient from one height to another. */
  fade(from: number, to: number, stops: Stops): CanvasGradient {
    return withStops(this.context.createLinearGradient(0, from, 0, to), stops);
  }

  /** A gradient from one radius about the origin to another. */
  radialFade(from: number, to: number, stops: Stops): CanvasGradient {
    return withStops(this.context.createRadialGradient(0, 0, from, 0, 0, to), stops);
  }
}

/** A texture drawn in code. It is drawn only when the graphics card needs it, so it is cheap to make and to hold. */
export function paint(width: number, height: number, draw: Draw): Texture {
  const texture = Object.assign(new Texture(), { colorSpace: SRGBColorSpace, needsUpdate: true });
  let brush: Brush | undefined;
  const canvas = (): HTMLCanvasElement => {
    if (!brush) draw((brush = new Brush(width, height)));
    return brush.context.canvas;
  };
  Object.defineProperty(texture.source, 'data', { get: canvas });
  texture.onUpdate = () => {
    // This frees the pixels now, rather than when the collector next runs.
    if (brush) brush.context.canvas.width = 0;
    brush = undefined;
  };
  return texture;
}

/** Gives a material a texture that is drawn in code. */
export function painted<Kind extends Material>(material: Kind, width: number, height: number, draw: Draw): Kind {
  return Object.assign(material, { map: paint(width, height, draw) });
}

export function tiled(texture: Texture, across: number, down: number): Texture {
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.repeat.set(across, down);
  return texture;
}

/** A round patch that fades through the given colours from its middle outwards. */
export const glow = (...colours: string[]): Texture =>
  paint(128, 128, (brush) => {
    brush.centre();
    brush.disc(0, 0, 64, brush.radialFade(0, 64, colours));
  });
