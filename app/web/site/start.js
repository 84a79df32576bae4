// Fetches the program, and connects it to the page.
import {compileProgram} from './download.js';
import {connectFiles, prefix} from './files.js';
import {connectInput, isLink} from './input.js';
import {screen, play} from './output.js';
import {services} from './services.js';

// A page has threads only once it has come through the service worker, so the first visit loads it
// a second time.
async function isolate() {
  try {
    await navigator.serviceWorker.register('service-worker.js');
  } catch (error) {
    if (!crossOriginIsolated) {
      showFailure(error.name === 'TypeError' ? 'failed' : 'refused');
      return false;
    }
  }
  const hasReloaded = history.state === 'reloaded';
  history.replaceState(crossOriginIsolated || hasReloaded ? null : 'reloaded', '');
  if (!crossOriginIsolated && hasReloaded) {
    showFailure('old');
  } else if (!crossOriginIsolated) {
    await navigator.serviceWorker.ready;
    location.reload();
  }
  return crossOriginIsolated;
}

function loadScript(address) {
  return new Promise((onload, onerror) => {
    document.body.append(Object.assign(document.createElement('script'), {src: address, onload, onerror}));
  });
}

// Calls one of the program's functions. A text may be too long for the stack, so it goes on the heap.
function call(program, name, ...values) {
  const numbers = values.map(value => typeof value === 'string' ? program.stringToNewUTF8(value) : value);
  program['_' + name](...numbers.map(Number));
  numbers.filter((_, index) => typeof values[index] === 'string').forEach(text => program._free(text));
}

// A link opens in a new tab, and its move belongs in a game that an older tab may have open. So the
// older tabs give up their games, which are already saved, and wait to be loaded again.
function giveWayToLinks() {
  const tabs = new BroadcastChannel(prefix);
  if (isLink()) {
    tabs.postMessage('link');
  }
  tabs.onmessage = () => {
    history.replaceState('elsewhere', '');
    location.reload();
  };
}

async function start() {
  giveWayToLinks();
  const [compiled] = await Promise.all([compileProgram(), loadScript('parlor.js')]);
  const program = {
    screen,
    play,
    instantiateWasm(imports, done) {
      WebAssembly.instantiate(compiled, imports)
          .then(instance => done(instance, compiled), error => showFailure('failed', error.message));
    },
    preRun: [() => connectFiles(program.FS)],
    onRuntimeInitialized: () => connectInput((...values) => call(program, ...values)),
    onAbort: cause => showFailure('failed', cause),
    async onQuestion(question, service, argument) {
      let answer = null;
      try {
        answer = String(await services[service](argument) ?? '');
      } catch (error) {
        console.warn(error);
      }
      call(program, 'answer_question', question, answer);
    },
  };
  await createParlor(program);
  navigator.serviceWorker.ready.then(registration => registration.active.postMessage('keep'));
}

try {
  if (history.state === 'elsewhere') {
    history.replaceState(null, '');
    showFailure('elsewhere');
  } else if (await isolate()) {
    await start();
  }
} catch (error) {
  showFailure('failed', error.message);
  // The files may be of two versions, if the site changed before all of them had been kept.
  (await navigator.serviceWorker.getRegistration())?.waiting?.postMessage('replace');
}
