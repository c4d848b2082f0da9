/** A game's "How to play" page. */
export interface RulePage {
  title: string;
  tagline: string;
  intro: string;
  /** `id` is what an event names as its `rule`, such as `BE-5`. */
  rules: { id: string; title: string; text: string }[];
}
