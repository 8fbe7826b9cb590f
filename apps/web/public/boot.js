// biome-ignore-all lint/complexity/useArrowFunction: for browsers of any age
(function () {
  var saved = null;
  var isGuest = false;
  // The last to arrive of what the game needs: :has in Safari 15.4 and Chrome 105, and
  // Intl.Segmenter in Firefox 125.
  var fit = window.CSS && CSS.supports('selector(:has(a))') && window.Intl && Intl.Segmenter;

  function explain() {
    var waiting = document.getElementById('unstarted');
    if (!waiting) return;
    waiting.hidden = true;
    document.getElementById('too-old').hidden = false;
    document.getElementById('early').hidden = true;
  }

  /** Chooses as src/ui/language.ts will. */
  function chooseLanguage() {
    var asked = /[?&]lang=([^&]*)|$/.exec(location.search)[1];
    var sample = document.getElementById('too-old');
    return [asked, saved]
      .concat(navigator.languages || navigator.language, 'en')
      .map(function (tag) {
        return String(tag).toLowerCase().split(/[-_]/)[0];
      })
      .filter(function (code) {
        return code === 'en' || sample.hasAttribute('data-'.concat(code));
      })[0];
  }

  function translate(language) {
    [].forEach.call(document.querySelectorAll('[data-'.concat(language, ']')), function (each) {
      each.textContent = each.getAttribute('data-'.concat(language));
      each.lang = language;
    });
    // Otherwise its catalogue is asked for only once the first script has arrived and run.
    var catalogue = document.getElementById('catalogue-'.concat(language));
    if (catalogue) catalogue.rel = 'modulepreload';
  }

  /** Whether this is a plain join link, to a room on the server that this device has never opened. */
  function isInvited() {
    var code = /\/r\/([a-z\d]+)$|$/i.exec(location.pathname)[1];
    var token = 'token:'.concat(String(code).toUpperCase());
    var known =
      localStorage.getItem('beetle:'.concat(token)) ||
      String(sessionStorage.getItem('beetle:unsaved')).indexOf(token) >= 0;
    return !!code && !location.hash && !known;
  }

  /** The note that it is joining stands for a press of Join, which more typing takes back. */
  function offerName(form) {
    var box = form.querySelector('input');
    var note = form.querySelector('p');
    function press() {
      note.hidden = !box.value.trim();
    }
    form.addEventListener('submit', function (event) {
      event.preventDefault();
      press();
      if (note.hidden) box.focus();
    });
    // The room may arrive, and this button go, before the finger lifts.
    form.querySelector('button').addEventListener('pointerdown', press);
    box.addEventListener('input', function () {
      note.hidden = true;
    });
    form.hidden = false;
  }

  // This comes before the module runs, which later removes #unstarted and #early.
  document.addEventListener('readystatechange', function () {
    if (document.readyState !== 'interactive') return;
    translate(chooseLanguage());
    if (!fit) explain();
    else if (isGuest) offerName(document.getElementById('early'));
  });
  addEventListener('error', function (event) {
    if (/\/assets\//.test(event.filename)) explain();
  });

  try {
    document.documentElement.dataset.theme = localStorage.getItem('beetle:theme') || 'auto';
    saved = localStorage.getItem('beetle:language');
    isGuest = isInvited();
  } catch (_blocked) {
    // The module later applies the theme, and finds out who this is.
  }
})();
