// Starts Parlor, or says why this browser cannot run it. It is written for old browsers too.
'use strict';

// These are needed before the program, with its translations, has come.
var messages = {
  en: {
    old: 'This browser is too old for Parlor, or is in a private mode that Parlor cannot use. ' +
         'Try a recent Chrome, Edge, Firefox or Safari.',
    insecure: 'Parlor needs an address that begins with https://.',
    refused: 'Parlor cannot start, because the browser does not let this site store anything. ' +
             'Allow that in its settings, and load the page again.',
    elsewhere: 'Parlor has been opened in another tab. Load this page again to play here.',
    failed: 'Parlor has stopped. Load the page again to go on.'
  },
  es: {
    old: 'Este navegador es demasiado antiguo para Parlor, o está en un modo privado que Parlor no ' +
         'puede usar. Prueba con un Chrome, Edge, Firefox o Safari reciente.',
    insecure: 'Parlor necesita una dirección que empiece por https://.',
    refused: 'Parlor no puede arrancar, porque el navegador no deja que este sitio guarde nada. ' +
             'Permítelo en sus ajustes y vuelve a cargar la página.',
    elsewhere: 'Parlor se ha abierto en otra pestaña. Vuelve a cargar esta página para jugar aquí.',
    failed: 'Parlor se ha detenido. Vuelve a cargar la página para seguir.'
  },
  fr: {
    old: 'Ce navigateur est trop ancien pour Parlor, ou dans un mode privé que Parlor ne peut pas ' +
         'utiliser. Essayez un Chrome, Edge, Firefox ou Safari récent.',
    insecure: 'Parlor a besoin d’une adresse qui commence par https://.',
    refused: 'Parlor ne peut pas démarrer, car le navigateur interdit à ce site de stocker quoi que ' +
             'ce soit. Autorisez-le dans ses réglages, puis rechargez la page.',
    elsewhere: 'Parlor a été ouvert dans un autre onglet. Rechargez cette page pour jouer ici.',
    failed: 'Parlor s’est arrêté. Rechargez la page pour continuer.'
  },
  ru: {
    old: 'Этот браузер слишком стар для Parlor или работает в приватном режиме, который Parlor не ' +
         'подходит. Попробуйте свежий Chrome, Edge, Firefox или Safari.',
    insecure: 'Для Parlor нужен адрес, который начинается с https://.',
    refused: 'Parlor не может запуститься: браузер запрещает этому сайту хранить данные. ' +
             'Разрешите это в настройках и загрузите страницу заново.',
    elsewhere: 'Parlor открыт в другой вкладке. Чтобы играть здесь, загрузите страницу заново.',
    failed: 'Программа остановилась. Загрузите страницу заново, чтобы продолжить.'
  }
};

function showFailure(kind, cause) {
  var own = [].concat(navigator.languages || navigator.language || [], 'en')
    .map(function (language) { return messages[language.slice(0, 2)]; })
    .filter(Boolean)[0];
  document.getElementById('message').textContent = own[kind] + (cause ? ' (' + cause + ')' : '');
  document.querySelector('progress').hidden = true;
  document.getElementById('cover').hidden = false;
}

// Whether WebAssembly has vectors and exceptions: this module has a tag whose one value is a vector.
function hasRecentWebAssembly() {
  var module = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0, 13, 3, 1, 0, 0];
  return !!window.WebAssembly && WebAssembly.validate(new Uint8Array(module));
}

if (window.isSecureContext === false) {
  showFailure('insecure');
} else if (!hasRecentWebAssembly() || !navigator.locks || !('serviceWorker' in navigator)) {
  showFailure('old');
} else {
  var script = document.createElement('script');
  script.type = 'module';
  script.src = 'start.js';
  document.body.appendChild(script);
}
