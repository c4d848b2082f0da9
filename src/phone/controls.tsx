/** @jsxImportSource preact */
import type { Control } from '@shared/phones/panel';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { fingerless, useReply, type ControlProps, type Press } from './answering';
import { Field } from './Field';
import { Pips } from './Pips';
import { SwipePad } from './SwipePad';

/** Listens to pointers, because two thumbs that overlap on a keypad make no clicks. */
function Key({ control, press }: ControlProps<'button'>): VNode {
  const { label, face, colour } = control;
  const reply = useReply(control, press);
  const downAt = useRef<number | undefined>(undefined);
  const lift = (event: PointerEvent): void => {
    const under = document.elementFromPoint(event.clientX, event.clientY);
    if (downAt.current !== undefined && under?.closest('button') === event.currentTarget) reply(downAt.current);
    downAt.current = undefined;
  };
  return (
    <button
      type="button"
      class={face ? 'key die' : colour ? 'key tinted' : 'key'}
      style={{ '--tint': colour }}
      aria-label={face && label}
      onPointerDown={(event) => (downAt.current = event.timeStamp)}
      onPointerUp={lift}
      onPointerLeave={() => (downAt.current = undefined)}
      onClick={fingerless(reply)}
    >
      {face ? <Pips face={face} /> : <bdi>{label}</bdi>}
    </button>
  );
}

function Reflex({ control, press }: ControlProps<'reflex'>): VNode {
  const reply = useReply(control, press);
  // Two fingers can land before the next render.
  const answered = useRef(false);
  const [spent, setSpent] = useState(false);
  const once = (clock: number): void => {
    if (answered.current) return;
    answered.current = true;
    reply(clock);
    setSpent(true);
  };
  return (
    <button
      type="button"
      class={spent ? 'reflex spent' : 'reflex'}
      onPointerDown={(event) => once(event.timeStamp)}
      onClick={fingerless(once)}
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
