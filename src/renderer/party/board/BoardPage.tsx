export const BoardPage = (): React.ReactNode => null;
