// The main script of a second Electron, which is only a browser. The test opens its windows.
import { app } from 'electron';

app.disableHardwareAcceleration();
app.commandLine.appendSwitch('disable-background-networking');
app.commandLine.appendSwitch('no-proxy-server');
// Before it can fetch a dictionary.
app.on('session-created', (session) => {
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
});
app.on('window-all-closed', () => {});
