// Each page is one element and an inline script: it loads no file, and waits for no message.
// `show` draws the host's answer.
const pages = {
  text: `<main>Bare</main>
<script nonce="bare">
  const show = ({ key }) => (main.textContent = key);`,

  // As in Dots' second puzzle: six cells in 320 ms.
  slide: `<main style="position: absolute; will-change: transform">Bare</main>
<script nonce="bare">
  let slide;
  const show = ({ key }) => {
    const [from, to] = key === 'ArrowRight' ? [0, 360] : [360, 0];
    main.style.left = to + 'px';
    slide?.cancel();
    const transform = ['translateX(' + (from - to) + 'px)', 'none'];
    slide = main.animate({ transform }, { duration: 320, easing: 'ease-out' });
  };`,

  // As on the stage, with its size: W stands still, E redraws every 80 ms, R and T at every frame.
  stage: `<main class="stage"><canvas width="430" height="330"></canvas></main>
<script nonce="bare">
  const context = document.querySelector('canvas').getContext('2d');
  let mode, picture, timer, frame;
  const draw = () => {
    clearTimeout(timer);
    cancelAnimationFrame(frame);
    context.clearRect(0, 0, 430, 330);
    if (picture) context.drawImage(picture, 0, 0, 64, 64, 87, 37, 256, 256);
    else context.fillRect((performance.now() / 8) % 280, 90, 148, 148);
    if (mode === 'e') timer = setTimeout(draw, 80);
    if (mode === 'r' || mode === 't') frame = requestAnimationFrame(draw);
  };
  const show = async ({ key = mode, bytes }) => {
    mode = key;
    if (bytes) picture = await createImageBitmap(new Blob([bytes]));
    draw();
  };`,
};

exports.htmlOf = (page) => `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'nonce-bare'">
<body data-game="bare">${pages[page]}
  const api = acquireVsCodeApi();
  const main = document.querySelector('main');
  document.addEventListener('keydown', (event) => {
    event.stopPropagation();
    api.postMessage({ type: 'view', key: event.key });
  });
  addEventListener('message', ({ data }) => show(data));
</script>`;
