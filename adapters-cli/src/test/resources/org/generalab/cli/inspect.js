// Lists what would spoil a report: clipped or overlapping labels, sideways scrolling, and anything that runs or fetches.
const problems = [];
document.querySelectorAll('details').forEach(folded => folded.open = true);
document.querySelectorAll('script:not(#inspector), img, iframe, object, a, [src], [onload]')
  .forEach(element => problems.push('active: ' + element.tagName));
if (/\bNaN\b|\bInfinity\b|\bnull\b/.test(document.body.innerText)) problems.push('not a number in the text');
if (document.documentElement.scrollWidth > window.innerWidth) problems.push('the page scrolls sideways');
document.querySelectorAll('.scroll').forEach(table => {
  if (table.scrollWidth > table.clientWidth + 1) problems.push('too wide: ' + table.innerText.slice(0, 40));
});
for (const svg of document.querySelectorAll('svg')) {
  const frame = svg.getBoundingClientRect();
  const labels = [...svg.querySelectorAll('text')].filter(text => text.textContent)
    .map(text => ({ text: text.textContent, box: text.getBoundingClientRect() }));
  labels.forEach(({ text, box }, i) => {
    if (box.left < frame.left - 1 || box.right > frame.right + 1 || box.top < frame.top - 1 || box.bottom > frame.bottom + 1) {
      problems.push('clipped: ' + text);
    }
    for (const other of labels.slice(0, i)) {
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (across > 1 && down > 1) problems.push('overlap: ' + text + ' / ' + other.text);
    }
  });
}
const list = document.createElement('pre');
list.id = 'problems';
list.textContent = problems.slice(0, 20).join('\n');
document.body.append(list);
