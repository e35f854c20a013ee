// Shows the kiosk's frames, and sends back touches and keys. frame_log.h has the frames' format.
"use strict";

const panel = document.getElementById("panel");
const offline = document.getElementById("offline");
const context = panel.getContext("2d", { alpha: false });

const KEY_NAMES = {
    ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down",
    Enter: "enter", " ": "space", Tab: "tab", Escape: "esc",
};
const REPEATING_KEYS = ["left", "right", "up", "down", "tab"];

function paint(buffer) {
    const view = new DataView(buffer);
    let offset = 0;
    const words = (count) => Array.from({ length: count }, () => view.getUint32((offset += 4) - 4, true));

    const [number, width, height] = words(3);
    if (panel.width !== width || panel.height !== height) {
        panel.width = width;
        panel.height = height;
    }
    while (offset < buffer.byteLength) {
        const [x, y, w, h] = words(4);
        context.putImageData(new ImageData(new Uint8ClampedArray(buffer, offset, 4 * w * h), w, h), x, y);
        offset += 4 * w * h;
    }
    return number;
}

async function showFrames() {
    let known = 0;
    for (;;) {
        try {
            const response = await fetch(`/frame?after=${known}`);
            if (!response.ok) throw new Error(response.statusText);
            if (response.status === 200) known = paint(await response.arrayBuffer());
            offline.hidden = true;
        } catch {
            offline.hidden = false;
            known = 0;
            await new Promise((resolve) => setTimeout(resolve, 1000));
        }
    }
}

// One request at a time, or a finger could come up before it went down.
const unsent = [];
let sending = false;

async function send(command) {
    unsent.push(command);
    if (sending) return;
    sending = true;
    while (unsent.length > 0) {
        const body = unsent.splice(0, 200).join("\n");
        await fetch("/input", { method: "POST", body }).catch(() => { unsent.length = 0; });
    }
    sending = false;
}

const fingersDown = new Set();

function sendPosition(verb, event) {
    const box = panel.getBoundingClientRect();
    const x = Math.floor((event.clientX - box.left) * panel.width / box.width);
    const y = Math.floor((event.clientY - box.top) * panel.height / box.height);
    send(`touch ${verb} ${Math.abs(event.pointerId)} ${x} ${y}`);
}

function sendEnd(verb, event) {
    if (fingersDown.delete(event.pointerId)) send(`touch ${verb} ${Math.abs(event.pointerId)}`);
}

panel.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    fingersDown.add(event.pointerId);
    sendPosition("down", event);
    panel.setPointerCapture(event.pointerId);
});
panel.addEventListener("pointermove", (event) => {
    if (fingersDown.has(event.pointerId)) sendPosition("move", event);
});
panel.addEventListener("pointerup", (event) => sendEnd("up", event));
panel.addEventListener("pointercancel", (event) => sendEnd("cancel", event));
panel.addEventListener("contextmenu", (event) => event.preventDefault());

// The browser keeps its own shortcuts, except Undo.
function keyName(event) {
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : undefined;
    if (event.ctrlKey || event.metaKey) return letter === "z" ? "ctrl+z" : undefined;
    return event.altKey ? undefined : KEY_NAMES[event.key] ?? letter;
}

window.addEventListener("keydown", (event) => {
    const name = keyName(event);
    if (!name) return;
    event.preventDefault();
    if (event.repeat && !REPEATING_KEYS.includes(name)) return;
    send(`key ${name === "tab" && event.shiftKey ? "shift+" : ""}${name}`);
});

panel.focus();
showFrames();
