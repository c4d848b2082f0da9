/** Coral and teal. Dark text reads on both. */
export const TEAM_COLOURS: [string, string] = ['#ff7a66', '#35d6c8'];
