import { addAfterEffect, addEffect, useThree } from '@react-three/fiber';
import { debounce } from 'es-toolkit';
import { useEffect, useEffectEvent } from 'react';
import { useErrorBoundary } from 'react-error-boundary';

/** A lost context that the browser has not restored by then is given up, for a new canvas. */
const RESTORE_MS = 1500;

/** Calls `onRestored` when a lost WebGL context comes back, and `onGone` if it does not. */
export function useContextWatch(onRestored: () => void, onGone: () => void): void {
  const gl = useThree((state) => state.gl);
  const restored = useEffectEvent(onRestored);
  useEffect(() => {
    const listening = new AbortController();
    const lost = debounce(() => gl.getContext().isContextLost() && onGone(), RESTORE_MS, listening);
    if (gl.getContext().isContextLost()) lost();
    gl.domElement.addEventListener('webglcontextlost', lost, listening);
    gl.domElement.addEventListener('webglcontextrestored', () => restored(), listening);
    return () => listening.abort();
  }, [gl, onGone]);
}

/** React does not see what a frame throws, and the next frame would only throw it again. */
export function useFrameFaults(): void {
  const { showBoundary } = useErrorBoundary();
  useEffect(() => {
    let inFrame = false;
    const failed = (event: ErrorEvent): void => {
      if (!inFrame) return;
      inFrame = false;
      event.preventDefault();
      showBoundary(event.error);
    };
    const stops = [addEffect(() => (inFrame = true)), addAfterEffect(() => (inFrame = false))];
    addEventListener('error', failed);
    return () => {
      for (const stop of stops) stop();
      removeEventListener('error', failed);
    };
  }, [showBoundary]);
}
