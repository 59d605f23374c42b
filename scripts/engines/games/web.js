function showStage(tag, width, height) {
  const stage = Object.assign(document.createElement(tag), { id: 'trial', width, height });
  stage.style = `position: fixed; left: 0; top: 0; width: ${width}px; height: ${height}px; background: black`;
  document.body.replaceChildren(stage);
  return stage;
}

window.drawTrial = {
  async canvas({ code, shots, width, height }) {
    const [images, animations, draw] = code.match(/(?<=^(?:const|function) )[^ (]+/gm);
    const textContent = `${code}\nwindow.sheet = [${images}, ${animations}, ${draw}];`;
    document.head.append(Object.assign(document.createElement('script'), { textContent }));
    const [pages, byName, drawSheet] = window.sheet;
    await Promise.all([pages].flat().map((image) => image.decode()));
    const context = showStage('canvas', width, height).getContext('2d');
    const frames = new Map(Object.entries(byName));
    for (const { name, time, mirrored, x, y } of shots) {
      drawSheet(context, frames.get(name), time, x, y, mirrored);
    }
  },

  async css({ code, shots, width, height }) {
    const stage = showStage('div', width, height);
    const style = Object.assign(document.createElement('style'), { textContent: code });
    stage.append(style);
    const rules = [...style.sheet.cssRules];
    const classes = rules
      .filter((rule) => rule instanceof CSSKeyframesRule)
      .map(({ name }) => name);
    const [, left, top] = /stays at (\S+) (\S+)/.exec(code).map(parseFloat);
    for (const { animation, time, mirrored, x, y } of shots) {
      const sprite = document.createElement('div');
      sprite.className = classes[animation];
      sprite.style = `position: absolute; left: ${x - left}px; top: ${y - top}px; scale: ${mirrored ? -1 : 1} 1`;
      stage.append(sprite);
      const [playing] = sprite.getAnimations();
      playing.pause();
      playing.currentTime = time;
    }
    const urls = new Set(code.match(/(?<=url\(")[^"]+/g));
    await Promise.all([...urls].map((src) => Object.assign(new Image(), { src }).decode()));
  },
};
