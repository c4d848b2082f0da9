export const RecapPage = (): React.ReactNode => null;
