/** @jsxImportSource preact */
import type { Control, Panel } from '#shared/host/phones/panel.ts';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Press } from './answering.ts';
import { viewOf } from './controls.tsx';

const BUZZ_MS = [120, 60, 120];
const LONG_TITLE = 36;
const SHORT_LABEL = 3;

/** Buzzes for each new turn. Where the browser cannot, it gives the turn to flash for. */
function useBuzz(turn: string | undefined): string | undefined {
  const lastRef = useRef<string | undefined>(undefined);
  const [flash, setFlash] = useState<string>();
  useEffect(() => {
    if (turn === undefined || turn === lastRef.current) return;
    lastRef.current = turn;
    // iOS has no vibration, and Chrome refuses it until the page has been touched.
    if (!('vibrate' in navigator && navigator.vibrate(BUZZ_MS))) setFlash(turn);
  }, [turn]);
  return flash;
}

function layoutOf(keys: Extract<Control, { kind: 'button' }>[]): string {
  if (keys.length <= 2) return 'few';
  return keys.every(({ face, label }) => face ?? label.length <= SHORT_LABEL) ? 'keypad' : 'many';
}

export function PanelView({ panel, press }: { panel: Panel; press: Press }): VNode {
  const { holder, title, detail, controls, extras } = panel;
  const flash = useBuzz(panel.turn);
  const keys = controls.filter((control) => control.kind === 'button');
  const others = controls.filter((control) => control.kind !== 'button');
  const views = (some: Control[]): VNode[] => some.map((control) => viewOf(control, press));
  const kinds = [...new Set(controls.map(({ kind }) => `with-${kind}`))].join(' ');
  return (
    <div class={`panel ${kinds || 'idle'}`} style={{ '--holder': holder?.colour }}>
      <header>{holder && <bdi>{holder.name}</bdi>}</header>
      <main>
        <div class="words" aria-live="polite">
          <h1 class={title.length > LONG_TITLE ? 'long' : undefined}>{title}</h1>
          {detail && <p class="detail">{detail}</p>}
        </div>
        <div class="controls">
          {views(others)}
          {keys.length > 0 && <div class={`keys ${layoutOf(keys)}`}>{views(keys)}</div>}
        </div>
      </main>
      <footer>{views(extras)}</footer>
      {flash !== undefined && <div key={flash} class="flash" />}
    </div>
  );
}
