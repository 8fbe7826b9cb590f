// biome-ignore-all lint/complexity/useArrowFunction: for browsers of any age
(function () {
  var language = navigator.language;
  var fit =
    window.fetch &&
    window.crypto &&
    window.CSS &&
    CSS.supports('aspect-ratio', '1') &&
    ''.replaceAll;

  function explain() {
    var waiting = document.getElementById('unstarted');
    if (!waiting) return;
    waiting.hidden = true;
    document.getElementById('too-old').hidden = false;
  }

  // The module later removes #unstarted.
  document.addEventListener('readystatechange', function () {
    [].forEach.call(document.querySelectorAll('body > p'), function (p) {
      p.textContent = p.getAttribute('data-'.concat(language.split('-')[0])) || p.textContent;
    });
    if (!fit) explain();
  });
  addEventListener('error', function (event) {
    if (/\/assets\//.test(event.filename)) explain();
  });

  try {
    document.documentElement.dataset.theme = localStorage.getItem('beetle:theme') || 'auto';
    language = localStorage.getItem('beetle:language') || language;
  } catch (_blocked) {
    // The module later applies the theme.
  }
})();
