// A WebSocket to the API, which ends when it falls silent: a phone's can die without closing.

const FIRST_MESSAGE_MS = 4000;

/** Resolves when the socket ends.
 * @param {string} path @param {{secret: string | null, silenceMs: number, signal: AbortSignal}} settings
 * @param {(message: any) => void} onMessage @returns {Promise<void>} */
export function listen(path, { secret, silenceMs, signal }, onMessage) {
  return new Promise((resolve) => {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/v1${path}`);
    const end = () => {
      clearTimeout(silence);
      signal.removeEventListener("abort", end);
      socket.onclose = socket.onmessage = null;
      socket.close();
      resolve();
    };
    let silence = setTimeout(end, FIRST_MESSAGE_MS);
    socket.onopen = () => secret && socket.send(JSON.stringify({ type: "auth", token: secret }));
    socket.onmessage = ({ data }) => {
      clearTimeout(silence);
      silence = setTimeout(end, silenceMs);
      onMessage(JSON.parse(data));
    };
    socket.onclose = end;
    signal.addEventListener("abort", end);
  });
}
