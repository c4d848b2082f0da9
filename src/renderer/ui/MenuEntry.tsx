import type { ReactNode } from 'react';
import './entries.css';

interface MenuEntryProps {
  title: string;
  primary?: boolean;
  onClick: () => void;
  onFocus?: () => void;
  children: string;
}

/** A large button with a line under its title. */
export const MenuEntry = ({ title, primary, children, ...handlers }: MenuEntryProps): ReactNode => (
  <button className={primary ? 'entry primary' : 'entry'} {...handlers}>
    <strong>{title}</strong>
    <span>{children}</span>
  </button>
);
