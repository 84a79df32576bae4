// What the program asks of the page, through ask_page in app/platform/browser/page.hpp.
import {download, prefix, receiveFile} from './files.js';
import {followField, takePastedText} from './input.js';

// For each lock that this tab holds, a function that releases it.
const releases = new Map();

export const services = {
  address: () => new URL('.', location).href,
  languages: () => navigator.languages.join(','),
  fail: cause => showFailure('failed', cause),
  followField,
  download,

  readClipboard: () => takePastedText() ?? navigator.clipboard.readText(),
  writeClipboard: text => navigator.clipboard.writeText(text),

  // A browser may offer no way to choose a kind of file that it does not know, so any is allowed.
  chooseFile: () => new Promise(answer => {
    const chooser = Object.assign(document.createElement('input'), {type: 'file'});
    chooser.onchange = () => answer(receiveFile(chooser.files[0]));
    chooser.oncancel = () => answer('');
    chooser.click();
  }),

  // Answers whether it has got the lock, which the browser releases if the tab is closed.
  lock: name => new Promise((answer, fail) => {
    const held = navigator.locks.request(prefix + name, {ifAvailable: true}, lock => {
      answer(lock !== null);
      return lock && new Promise(release => releases.set(name, () => {
        releases.delete(name);
        release();
        return held;
      }));
    });
    held.catch(fail);
  }),
  unlock: name => releases.get(name)(),
};
