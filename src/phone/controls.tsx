/** @jsxImportSource preact */
import type { Control } from '#shared/host/phones/panel.ts';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { isFingerless, useReply, type ControlProps, type Press } from './answering.ts';
import { Field } from './Field.tsx';
import { Pips } from './Pips.tsx';
import { SwipePad } from './SwipePad.tsx';

/** Listens to pointers, because two thumbs that overlap on a keypad make no clicks. */
function Key({ control, press }: ControlProps<'button'>): VNode {
  const { label, face, colour } = control;
  const reply = useReply(control, press);
  const downAtRef = useRef<number | undefined>(undefined);
  const lift = (event: PointerEvent): void => {
    const under = document.elementFromPoint(event.clientX, event.clientY);
    if (downAtRef.current !== undefined && under?.closest('button') === event.currentTarget) reply(downAtRef.current);
    downAtRef.current = undefined;
  };
  return (
    <button
      type="button"
      class={face ? 'key die' : colour ? 'key tinted' : 'key'}
      style={{ '--tint': colour }}
      aria-label={face && label}
      onPointerDown={(event) => (downAtRef.current = event.timeStamp)}
      onPointerUp={lift}
      onPointerLeave={() => (downAtRef.current = undefined)}
      onClick={(event) => isFingerless(event) && reply(event.timeStamp)}
    >
      {face ? <Pips face={face} /> : <bdi>{label}</bdi>}
    </button>
  );
}

function Reflex({ control, press }: ControlProps<'reflex'>): VNode {
  const reply = useReply(control, press);
  // Two fingers can land before the next render.
  const answeredRef = useRef(false);
  const [spent, setSpent] = useState(false);
  const once = (clock: number): void => {
    if (answeredRef.current) return;
    answeredRef.current = true;
    reply(clock);
    setSpent(true);
  };
  return (
    <button
      type="button"
      class={spent ? 'reflex spent' : 'reflex'}
      onPointerDown={(event) => once(event.timeStamp)}
      onClick={(event) => isFingerless(event) && once(event.timeStamp)}
    >
      <span>{control.label}</span>
    </button>
  );
}

function Text({ control, press }: ControlProps<'text'>): VNode {
  const { label, submit, longest } = control;
  const reply = useReply(control, press);
  return <Field label={label} submit={submit} longest={longest} onSubmit={(text, clock) => reply(clock, { text })} />;
}

export function viewOf(control: Control, press: Press): VNode {
  switch (control.kind) {
    case 'button':
      return <Key key={control.id} control={control} press={press} />;
    case 'swipe':
      return <SwipePad key={control.id} control={control} press={press} />;
    case 'reflex':
      return <Reflex key={control.id} control={control} press={press} />;
    case 'text':
      return <Text key={control.id} control={control} press={press} />;
  }
}
