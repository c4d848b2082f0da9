/** What may follow the command that opens the app. */
export const APP_SYNOPSIS = '[--seed S] [--demo GAME] [--user-data-dir=DIR] [--phones-address=IP] [FILE...]';
