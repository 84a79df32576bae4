// The program's files are in memory. It saves each by renaming a temporary file, and that is when one
// in /kept is copied to the browser's storage, or one in /files is downloaded.
//
// The storage is localStorage, because it answers at once: a move is kept even if the tab is closed
// the next moment, and a save that fails is reported like one on a full disk. A value is the file's
// time in milliseconds, a line end, and its text.

// Several sites may share a host, and with it the storage.
export const prefix = `parlor ${new URL('.', location).pathname} `;

// The numbers that Emscripten gives to ENOSPC and EACCES.
const noSpace = 51;
const noPermission = 2;

let FS;
// The functions of the file system as they were before this module wrapped them.
let plain;

const isKept = path => path.startsWith('/kept/') && !path.includes('/.');
const plainPath = path => path.replaceAll('/./', '/');

function put(path, contents) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
  FS.writeFile(path, contents);
}

function restore(key, value) {
  if (!key?.startsWith(prefix)) {
    return;
  }
  const path = key.slice(prefix.length);
  if (FS.analyzePath(path).exists) {
    plain.unlink(path);
  }
  if (value !== null) {
    const time = parseInt(value);
    put(path, value.slice(value.indexOf('\n') + 1));
    plain.utime(path, time, time);
  }
}

function changeStorage(change) {
  try {
    change(localStorage);
  } catch (error) {
    throw new FS.ErrnoError(error.name === 'QuotaExceededError' ? noSpace : noPermission);
  }
}

function keep(source, path, time) {
  if (isKept(path)) {
    const text = new TextDecoder().decode(FS.readFile(source));
    changeStorage(storage => storage.setItem(prefix + path, `${time}\n${text}`));
  }
}

export function download(path) {
  if (!path.startsWith('/files/')) {
    return;
  }
  const href = URL.createObjectURL(new Blob([FS.readFile(path)]));
  Object.assign(document.createElement('a'), {href, download: path.split('/').pop()}).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

export function connectFiles(fileSystem) {
  FS = fileSystem;
  FS.mkdir('/kept');
  FS.mkdir('/files');
  plain = {rename: FS.rename, unlink: FS.unlink, utime: FS.utime};
  try {
    Object.entries(localStorage).forEach(([key, value]) => restore(key, value));
  } catch (error) {
    // The storage is refused, which the first save will report.
    console.warn(error);
  }
  // Another tab has saved something.
  addEventListener('storage', event => restore(event.key, event.newValue));

  const forget = path => isKept(path) && changeStorage(storage => storage.removeItem(prefix + path));
  FS.rename = (source, target) => {
    const [from, to] = [source, target].map(plainPath);
    keep(from, to, Date.now());
    forget(from);
    plain.rename(source, target);
    download(to);
  };
  FS.unlink = path => {
    forget(plainPath(path));
    plain.unlink(path);
  };
  FS.utime = (path, accessed, written) => {
    plain.utime(path, accessed, written);
    keep(path, plainPath(path), written);
  };
}

// Gives the program a copy of a file that the person has chosen, and returns its path.
export async function receiveFile(file) {
  const path = '/files/' + file.name;
  put(path, new Uint8Array(await file.arrayBuffer()));
  return path;
}
