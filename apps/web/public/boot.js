// biome-ignore-all lint/complexity/useArrowFunction: for browsers of any age
(function () {
  var language = navigator.language;
  // The last to arrive of what the game needs: :has in Safari 15.4 and Chrome 105, and
  // Intl.Segmenter in Firefox 125.
  var fit = window.CSS && CSS.supports('selector(:has(a))') && window.Intl && Intl.Segmenter;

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
