// Fetches and unpacks the program, and shows the progress. The build fills in the sizes.

const packedSize = Number('@packed_size@');
const unpackedSize = Number('@unpacked_size@');

async function fetchOrFail(name) {
  const response = await fetch(name);
  if (!response.ok) {
    throw new Error(`${name}: ${response.status}`);
  }
  return response;
}

async function loadUnpacker() {
  const bytes = await (await fetchOrFail('unpack.wasm')).arrayBuffer();
  return (await WebAssembly.instantiate(bytes)).instance.exports;
}

export async function compileProgram() {
  const bar = document.querySelector('progress');
  bar.hidden = false;
  const [unpacker, response] = await Promise.all([loadUnpacker(), fetchOrFail('parlor.bin')]);
  const pageBytes = 65536;
  const start = pageBytes * unpacker.memory.grow(Math.ceil((packedSize + unpackedSize) / pageBytes));
  const packed = new Uint8Array(unpacker.memory.buffer, start, packedSize);
  const unpacked = new Uint8Array(unpacker.memory.buffer, start + packedSize, unpackedSize);

  const reader = response.body.getReader();
  let received = 0;
  for (let part; !(part = await reader.read()).done;) {
    packed.set(part.value, received);
    received += part.value.length;
    bar.value = received / packedSize;
  }
  if (!unpacker.unpack(start, received, unpacked.byteOffset, unpackedSize)) {
    throw new Error('parlor.bin');
  }
  return WebAssembly.compile(unpacked);
}
