import type { Quality } from '#shared/party/settings.ts';
import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { createContext, useEffect, useMemo, useReducer, useRef, type ReactNode } from 'react';
import { NeutralToneMapping, type PerspectiveCamera } from 'three';
import { useContextWatch, useFrameFaults } from './faults.ts';
import { FrameRate, isSoftware, rendererName } from './frame-rate.ts';
import { Painter } from './painter.ts';

export interface StageProps {
  quality: Quality;
  /** Whether anything is being animated. */
  moving: boolean;
  /** The game cannot be played without the picture, so presses may wait for it. */
  needed: boolean;
  /** There is a WebGL context. */
  onCreated: () => void;
  children?: ReactNode;
}

export const PainterContext = createContext<Painter | undefined>(undefined);

/** A slow machine waits this long before its frame at full quality, in case another animation follows. */
const SETTLE_MS = 350;
/** How often it looks whether a band of that frame is done. */
const BAND_MS = 8;

// The painter antialiases off screen, and relies on the canvas keeping what it does not redraw.
const GL = { antialias: false, alpha: false, preserveDrawingBuffer: true, toneMapping: NeutralToneMapping };
/** Each new size means drawing the scenery again, so a window that is being dragged is left to settle. */
const RESIZE = { debounce: 100 };
const CAMERA = { manual: true };
const FULL_WINDOW = { position: 'fixed', inset: 0 } as const;

/** Decides, before each frame, at what quality the painter draws it. */
function Director({ quality, moving, needed, onGone, children }: StageProps & { onGone: () => void }): ReactNode {
  const { gl, scene, camera, invalidate } = useThree();
  const painter = useMemo(() => new Painter(gl, scene, camera as PerspectiveCamera), [gl, scene, camera]);
  const frameRate = useMemo(() => new FrameRate(isSoftware(rendererName(gl.getContext()))), [gl]);
  const settling = useRef<number>(undefined);
  const wasMoving = useRef(false);

  useContextWatch(() => {
    painter.reset();
    invalidate();
  }, onGone);

  useEffect(
    () => () => {
      window.clearTimeout(settling.current);
      painter.dispose();
    },
    [painter],
  );

  useEffect(() => invalidate(), [moving, needed, quality, invalidate]);

  function refineIn(ms: number): void {
    settling.current = window.setTimeout(() => painter.refine() || refineIn(BAND_MS), ms);
  }

  // A priority takes drawing over from fiber, and runs after the pieces have placed themselves.
  useFrame((_, seconds) => {
    window.clearTimeout(settling.current);
    const slow = quality === 'light' || (quality === 'auto' && frameRate.slow);
    if (!painter.prepare(slow, needed)) return invalidate();
    if (slow) {
      if (painter.quick(moving)) invalidate();
      else if (!moving && !painter.finished) refineIn(SETTLE_MS);
    } else {
      painter.fine();
      if (moving && wasMoving.current) frameRate.record(seconds * 1000);
    }
    wasMoving.current = moving;
    if (moving) invalidate();
  }, 1);

  return <PainterContext value={painter}>{children}</PainterContext>;
}

/** The one canvas, on which every game's scene is set. At rest it draws nothing. */
export function Stage(props: StageProps): ReactNode {
  const [canvas, replaceCanvas] = useReducer((count: number) => count + 1, 0);
  useFrameFaults();
  return (
    <Canvas
      key={canvas}
      frameloop="demand"
      shadows="percentage"
      dpr={[1, 3]}
      gl={GL}
      onCreated={props.onCreated}
      resize={RESIZE}
      camera={CAMERA}
      style={FULL_WINDOW}
    >
      <Director {...props} onGone={replaceCanvas} />
    </Canvas>
  );
}
