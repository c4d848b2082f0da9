import { app, Menu } from 'electron';

/** Chromium reads only the last of a switch, so what the user has listed is listed again. */
function addTo(list: string, feature: string): void {
  const { commandLine } = app;
  commandLine.appendSwitch(list, [commandLine.getSwitchValue(list), feature].filter(Boolean).join());
}

/** Must be called before the app is ready. */
export function setUpChromium(): void {
  // With no graphics card there is no WebGL without it. It is unsafe only for pages that are not one's own.
  app.commandLine.appendSwitch('enable-unsafe-swiftshader');
  // Or Chromium would deny the page WebGL after the graphics driver has been reset.
  app.disableDomainBlockingFor3DAPIs();
  // Spares building a default menu that Plunk's own would replace.
  Menu.setApplicationMenu(null);
  // A process each is 50 MB spent on keeping strangers' data apart, and the page loads and plays none.
  addTo('enable-features', 'NetworkServiceInProcess2');
  addTo('disable-features', 'AudioServiceOutOfProcess');
}
