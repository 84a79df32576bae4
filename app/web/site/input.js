// Sends the page's events to the functions in app/platform/display/browser/events.cpp.
import {receiveFile} from './files.js';
import {allowSound, canvas} from './output.js';

// An invisible field lies over the program's focused one, so that a phone shows its keyboard. It
// begins with some spaces, because such a keyboard reports nothing when there is nothing to delete.
const field = document.getElementById('field');
const padding = ' '.repeat(64);
let typed = padding;

let send;
let pastedText;

export function takePastedText() {
  const text = pastedText;
  pastedText = undefined;
  return text;
}

function clearField() {
  field.value = typed = padding;
}

export function followField(place) {
  field.hidden = place === '';
  const [left, top, width, height] = place.split(' ').map(length => length + 'px');
  Object.assign(field.style, {left, top, width, height});
  clearField();
  (field.hidden ? canvas : field).focus({preventScroll: true});
}

function connectPointer(element) {
  const button = isPress => event => {
    if (event.isPrimary) {
      send('on_button', event.clientX, event.clientY, event.button, isPress, event.pointerType === 'touch');
    }
  };
  element.addEventListener('pointerdown', event => element.setPointerCapture(event.pointerId));
  element.addEventListener('pointerdown', button(true));
  element.addEventListener('pointerup', button(false));
  element.addEventListener('pointerup', allowSound);
  element.addEventListener('pointercancel', () => send('on_button', -1, -1, 0, false, true));
  element.addEventListener('pointermove', event => {
    if (event.isPrimary) {
      send('on_motion', event.clientX, event.clientY);
    }
  });
  element.addEventListener('pointerleave', () => send('on_motion', -1, -1));
  element.addEventListener('contextmenu', event => event.preventDefault());
}

function connectWheel() {
  // A touchpad reports many small movements where a wheel has one notch.
  const notch = 40;
  let distance = 0;
  addEventListener('wheel', event => {
    distance += event.ctrlKey ? 0 : event.deltaY * (event.deltaMode === 0 ? 1 : notch);
    if (Math.abs(distance) >= notch) {
      send('on_wheel', -Math.sign(distance));
      distance = 0;
    }
  });
}

const press = (name, hasControl = false) => send('on_key', name, '', hasControl, false, false, false);

function onKey(event) {
  const hasControl = (event.ctrlKey || event.metaKey) && !event.getModifierState('AltGraph');
  const isCharacter = [...event.key].length === 1;
  // SDL's name for the key's place, which counts where a layout has no Latin letters or plain digits.
  const place = /^Digit/.test(event.code) || /^Key/.test(event.code) && /^\p{L}$/u.test(event.key)
      ? event.code.slice(-1) : '';
  const isPaste = hasControl && (event.key === 'v' || place === 'V' && event.key > '~');
  const isEditing = !field.hidden && /^(Backspace|Delete|Arrow.+|Home|End)$/.test(event.key);
  const isBrowsers = hasControl ? !/^\p{L}$/u.test(event.key) && !isEditing
                                : /^(F5|F11|F12|Shift|Control|Alt|Meta|Dead|Unidentified)$/.test(event.key);
  const isForField = !field.hidden && isCharacter && !hasControl;
  if (event.isComposing || event.keyCode === 229 || isPaste || isBrowsers || isForField) {
    return;
  }
  event.preventDefault();
  allowSound();
  clearField();
  const name = {Enter: 'Return', ' ': 'Space'}[event.key] ?? event.key.replace(/^Arrow/, '');
  const hasAlt = event.altKey && !event.getModifierState('AltGraph');
  send('on_key', name, place, hasControl, event.shiftKey, hasAlt, event.repeat);
  if (isCharacter && !hasControl && !hasAlt) {
    send('on_character', event.key, false);
  }
}

// A phone's keyboard may replace a whole word, so whatever has changed is deleted and typed again.
function onFieldInput(event) {
  const [before, after] = [[...typed], [...field.value]];
  let same = 0;
  while (same < before.length && before[same] === after[same]) {
    ++same;
  }
  before.slice(same).forEach(() => press('Backspace'));
  after.slice(same).forEach(character => send('on_character', character, true));
  typed = field.value;
  if (typed.length < padding.length / 2 && !event.isComposing) {
    clearField();
  }
}

function connectKeyboard() {
  addEventListener('keydown', onKey);
  field.addEventListener('input', onFieldInput);
  field.addEventListener('click', clearField);
  // This is the one way to read the clipboard that asks for no permission.
  addEventListener('paste', event => {
    event.preventDefault();
    pastedText = event.clipboardData.getData('text/plain');
    press('V', true);
  });
}

function connectDrops() {
  addEventListener('dragover', event => event.preventDefault());
  addEventListener('drop', async event => {
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    send('on_drop', file ? await receiveFile(file) : event.dataTransfer.getData('text/plain'), !!file);
  });
}

export const isLink = () => location.hash.toLowerCase().startsWith('#parlor');

// A link holds a game in its fragment. That is removed, so that a reload does not open it again.
function followLink() {
  if (isLink()) {
    send('on_drop', location.hash, false);
    history.replaceState(null, '', location.pathname + location.search);
  }
}

export function connectInput(sendEvent) {
  send = sendEvent;
  [canvas, field].forEach(connectPointer);
  // A click on the canvas must not take the focus from the field.
  canvas.addEventListener('mousedown', event => field.hidden || event.preventDefault());
  connectWheel();
  connectKeyboard();
  connectDrops();
  addEventListener('resize', () => send('on_resize'));
  addEventListener('hashchange', followLink);
  followLink();
  canvas.focus();
}
