// Lists what would spoil a report, on the screen and on paper: clipped or overlapping labels, anything wider than the
// page, and anything that runs or fetches.
const problems = [];
document.querySelectorAll('details').forEach(folded => folded.open = true);
document.querySelectorAll('script:not(#inspector), img, iframe, object, a, [src], [onload]')
  .forEach(element => problems.push('active: ' + element.tagName));
performance.getEntriesByType('resource').forEach(request => problems.push('fetched: ' + request.name));
if (/\bNaN\b|\bInfinity\b|\bnull\b/.test(document.body.innerText)) problems.push('not a number in the text');

function measure(medium) {
  const note = problem => problems.push(medium + problem);
  if (document.body.scrollWidth > document.body.clientWidth + 1) note('the page is too wide');
  document.querySelectorAll('.scroll').forEach(table => {
    if (table.scrollWidth > table.clientWidth + 1) note('too wide: ' + table.innerText.slice(0, 40));
  });
  for (const svg of document.querySelectorAll('svg')) {
    const frame = svg.getBoundingClientRect();
    if (medium && frame.height > PAPER.height) note('taller than a page: ' + svg.parentNode.innerText.slice(-60));
    const labels = [...svg.querySelectorAll('text')].filter(text => text.textContent)
      .map(text => ({ text: text.textContent, box: text.getBoundingClientRect() }));
    labels.forEach(({ text, box }, i) => {
      if (box.left < frame.left - 1 || box.right > frame.right + 1 || box.top < frame.top - 1 || box.bottom > frame.bottom + 1) {
        note('clipped: ' + text);
      }
      for (const other of labels.slice(0, i)) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        if (across > 1 && down > 1) note('overlap: ' + text + ' / ' + other.text);
      }
    });
  }
}

// What both A4 and US Letter have room for, in pixels, within Chromium's margins.
const PAPER = { width: 716, height: 978 };
measure('');
document.querySelectorAll('style').forEach(sheet => sheet.textContent = sheet.textContent.replace('@media print', '@media all'));
document.documentElement.style.width = PAPER.width + 'px';
measure('printed: ');

const list = document.createElement('pre');
list.id = 'problems';
list.textContent = problems.slice(0, 20).join('\n');
document.body.append(list);
