const { app, BrowserWindow } = require('electron');

app.once('ready', () => {
  void new BrowserWindow({ width: 1920, height: 1080 }).loadURL('data:text/html,<button autofocus>Bembel</button>');
});
