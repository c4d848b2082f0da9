import { RepeatWrapping, SRGBColorSpace, Texture } from 'three';

export type Brush = CanvasRenderingContext2D;

export const TURN = 2 * Math.PI;
const DISPLAY_FONT = '"Alfa Slab One"';

function painted(width: number, height: number, draw: (brush: Brush) => void): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // Keeps the canvas off the graphics card, which is far quicker where that card is only emulated.
  const brush = canvas.getContext('2d', { willReadFrequently: true });
  if (!brush) throw new Error('No 2D canvas to paint a texture on');
  brush.lineCap = brush.lineJoin = 'round';
  draw(brush);
  return canvas;
}

/** A texture drawn in code. It is drawn whenever the graphics card needs it, so that no second copy is held. */
export function paint(width: number, height: number, draw: (brush: Brush) => void): Texture {
  const texture = Object.assign(new Texture(), { colorSpace: SRGBColorSpace, needsUpdate: true });
  let canvas: HTMLCanvasElement | undefined;
  Object.defineProperty(texture.source, 'data', { get: () => (canvas ??= painted(width, height, draw)) });
  texture.onUpdate = () => {
    // This frees the pixels now, rather than when the collector next runs.
    if (canvas) canvas.width = 0;
    canvas = undefined;
  };
  return texture;
}

export function tiled(texture: Texture, across: number, down: number): Texture {
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.repeat.set(across, down);
  return texture;
}

export function disc(brush: Brush, x: number, y: number, radius: number, fill: string | CanvasGradient): void {
  brush.beginPath();
  brush.arc(x, y, radius, 0, TURN);
  brush.fillStyle = fill;
  brush.fill();
}

export function hoop(brush: Brush, x: number, y: number, radius: number, width: number, stroke: string): void {
  brush.beginPath();
  brush.arc(x, y, radius, 0, TURN);
  brush.lineWidth = width;
  brush.strokeStyle = stroke;
  brush.stroke();
}

/** Draws with the origin moved, turned clockwise and scaled. */
export function placed(brush: Brush, x: number, y: number, angle: number, scale: number, draw: () => void): void {
  brush.save();
  brush.translate(x, y);
  brush.rotate(angle);
  brush.scale(scale, scale);
  draw();
  brush.restore();
}

/** Centred lettering. It is set large and scaled down, because fonts misbehave at sizes below a pixel. */
export function letter(brush: Brush, text: string, x: number, y: number, size: number, fill: string): void {
  placed(brush, x, y, 0, size / 100, () => {
    brush.font = `100px ${DISPLAY_FONT}`;
    brush.textAlign = 'center';
    brush.fillStyle = fill;
    brush.fillText(text, 0, 38);
  });
}

/** A round patch that fades through the given colours from its middle outwards. */
export const glow = (...colours: string[]): Texture =>
  paint(128, 128, (brush) => {
    const fade = brush.createRadialGradient(64, 64, 0, 64, 64, 64);
    for (const [stop, colour] of colours.entries()) fade.addColorStop(stop / (colours.length - 1), colour);
    disc(brush, 64, 64, 64, fade);
  });
