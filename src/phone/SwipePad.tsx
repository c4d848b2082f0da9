/** @jsxImportSource preact */
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { isFingerless, useReply, type ControlProps } from './answering.ts';
import { swipeOf, type Point } from './stroke.ts';

interface Stroke {
  pointer: number;
  pad: DOMRect;
  from: Point;
  to: Point;
}

/** Where the pad invites the finger to come down, as a share of its height. */
const REST = 0.9;

const pointOn = (pad: DOMRect, event: PointerEvent): Point => ({ x: event.clientX - pad.x, y: event.clientY - pad.y });
const percent = (share: number): string => `${share * 100}%`;

export function SwipePad({ control, press }: ControlProps<'swipe'>): VNode {
  const reply = useReply(control, press);
  // A flick can be over before the next render.
  const heldRef = useRef<Stroke | undefined>(undefined);
  const [stroke, draw] = useState<Stroke>();
  const hold = (next?: Stroke): void => {
    heldRef.current = next;
    draw(next);
  };
  const strokeTo = (event: PointerEvent): Stroke | undefined =>
    heldRef.current?.pointer === event.pointerId
      ? { ...heldRef.current, to: pointOn(heldRef.current.pad, event) }
      : undefined;

  const start = (event: PointerEvent & { currentTarget: HTMLElement }): void => {
    if (!event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const pad = event.currentTarget.getBoundingClientRect();
    const from = pointOn(pad, event);
    hold({ pointer: event.pointerId, pad, from, to: from });
  };
  const release = (event: PointerEvent): void => {
    const done = strokeTo(event);
    if (!done) return;
    hold();
    // Timed from the release, or a long aim would reach the server as a stale press.
    reply(event.timeStamp, { swipe: swipeOf(done.from, done.to, done.pad.height) });
  };

  const origin = stroke ? stroke.from.y / stroke.pad.height : REST;
  const length = (stroke && swipeOf(stroke.from, stroke.to, stroke.pad.height)?.length) ?? -1;
  return (
    <div
      class={stroke ? 'pad held' : 'pad'}
      role="button"
      tabIndex={0}
      aria-label={control.label}
      onPointerDown={start}
      onPointerMove={(event) => hold(strokeTo(event) ?? heldRef.current)}
      onPointerUp={release}
      onPointerCancel={(event) => strokeTo(event) && hold()}
      onClick={(event) => isFingerless(event) && reply(event.timeStamp)}
      onKeyDown={(event) => ['Enter', ' '].includes(event.key) && reply(event.timeStamp)}
    >
      {control.zones?.map(({ from, to, label }) => (
        <div
          key={from}
          class={length >= from && length <= to ? 'zone reached' : 'zone'}
          style={{ top: percent(Math.max(0, origin - to)), bottom: percent(1 - origin + from) }}
        >
          {label}
        </div>
      ))}
      <svg aria-hidden="true">
        {stroke ? (
          <>
            <line x1={stroke.from.x} y1={stroke.from.y} x2={stroke.to.x} y2={stroke.to.y} />
            <circle cx={stroke.from.x} cy={stroke.from.y} r="9" />
            <circle cx={stroke.to.x} cy={stroke.to.y} r="26" />
          </>
        ) : (
          <>
            <line class="hint" x1="50%" y1={percent(REST)} x2="50%" y2="30%" />
            <circle class="hint" cx="50%" cy={percent(REST)} r="20" />
          </>
        )}
      </svg>
      <span>{control.label}</span>
    </div>
  );
}
