import type { BiscuitEvent, Story } from './types.ts';

export const NO_STORY: Story = { rolls: 0, sevens: 0, doubles: 0, duels: 0, reigns: 0, breaches: 0 };

/** Counts an event towards the recap. No ruling depends on it. */
export function tell(story: Story, event: BiscuitEvent): Story {
  switch (event.type) {
    case 'rolled': {
      const [a, b] = event.dice;
      const { rolls, sevens, doubles } = story;
      return { ...story, rolls: rolls + 1, sevens: sevens + Number(a + b === 7), doubles: doubles + Number(a === b) };
    }
    case 'duel':
      return { ...story, duels: story.duels + 1 };
    case 'biscuit':
      return { ...story, reigns: story.reigns + 1 };
    case 'broke':
      return { ...story, breaches: story.breaches + 1 };
    default:
      return story;
  }
}
