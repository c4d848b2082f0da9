// The benchmark's yardstick: a bare server that answers any message by sending it to everyone.
import { WebSocketServer } from 'ws';

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => process.send(server.address().port));
server.on('connection', (socket) =>
  socket.on('message', (data) => server.clients.forEach((client) => client.send(data, { binary: false }))),
);
process.on('disconnect', () => process.exit());
