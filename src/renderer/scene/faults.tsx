import { addAfterEffect, addEffect, useThree } from '@react-three/fiber';
import { useEffect, type ReactNode } from 'react';
import { useErrorBoundary } from 'react-error-boundary';

/** A lost context that the browser has not restored by then is given up, for a new canvas. */
const RESTORE_MS = 1500;

export function ContextWatch({ onGone }: { onGone: () => void }): ReactNode {
  const gl = useThree((state) => state.gl);
  useEffect(() => {
    let waiting: number | undefined;
    const lost = (): void => {
      window.clearTimeout(waiting);
      waiting = window.setTimeout(() => gl.getContext().isContextLost() && onGone(), RESTORE_MS);
    };
    if (gl.getContext().isContextLost()) lost();
    gl.domElement.addEventListener('webglcontextlost', lost);
    return () => {
      gl.domElement.removeEventListener('webglcontextlost', lost);
      window.clearTimeout(waiting);
    };
  }, [gl, onGone]);
  return null;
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
