// Runs before the first paint, in browsers of any age, so it keeps to old syntax.
// biome-ignore-all lint/complexity/useArrowFunction: old syntax
(function () {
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

  // The module runs later than this, and removes #unstarted once it has drawn the game.
  document.addEventListener('readystatechange', function () {
    if (!fit) explain();
  });
  addEventListener('error', function (event) {
    if (/\/assets\//.test(event.filename)) explain();
  });

  try {
    document.documentElement.dataset.theme = localStorage.getItem('beetle:theme') || 'auto';
  } catch (_blocked) {
    // The module applies the theme a moment later.
  }
})();
