export const HistoryPage = (): React.ReactNode => null;
