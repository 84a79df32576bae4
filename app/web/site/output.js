// Shows the program's pictures, and plays its sounds.

export const canvas = document.querySelector('canvas');
const context = canvas.getContext('2d', {alpha: false});
let picture = new ImageData(1, 1);

export const screen = {
  density: () => devicePixelRatio,
  width: () => Math.max(1, Math.round(canvas.getBoundingClientRect().width * devicePixelRatio)),
  height: () => Math.max(1, Math.round(canvas.getBoundingClientRect().height * devicePixelRatio)),

  show(pixels, width, height) {
    if (width !== picture.width || height !== picture.height) {
      picture = new ImageData(width, height);
      Object.assign(canvas, {width, height});
      document.getElementById('cover').hidden = true;
    }
    // A canvas does not take memory that threads share.
    picture.data.set(pixels);
    context.putImageData(picture, 0, 0);
  },
};

let audio;

// A browser allows sound only once the person has done something.
export function allowSound() {
  audio ??= new AudioContext();
  audio.resume();
}

export function play(samples, sampleRate, gain) {
  if (audio?.state === 'running') {
    const buffer = new AudioBuffer({length: samples.length, sampleRate});
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(audio, {buffer});
    source.connect(new GainNode(audio, {gain})).connect(audio.destination);
    source.start();
  }
}
