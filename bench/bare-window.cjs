const { app, BrowserWindow, screen } = require('electron');

app.once('ready', () => {
  void new BrowserWindow(screen.getPrimaryDisplay().workArea).loadURL(
    'data:text/html,<button autofocus>Bembel</button>',
  );
});
