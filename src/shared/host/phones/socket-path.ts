// Apart from the messages, so that the phone's page can have it without zod.
export const SOCKET_PATH = '/play';
