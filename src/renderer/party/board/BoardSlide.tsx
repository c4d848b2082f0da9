export const BoardSlide = (): React.ReactNode => null;
