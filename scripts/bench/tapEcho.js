// A socket server that only answers: what any message costs on this machine, under the load of the moment.
import { createServer } from "node:http";
import { Server } from "socket.io";

const http = createServer().listen(0, "127.0.0.1", () => process.send(http.address().port));
new Server(http).on("connection", (socket) => socket.on("echo", (message, reply) => reply(message)));
process.on("disconnect", () => process.exit());
