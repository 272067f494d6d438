@import org.generalab.report.page.Document
@import org.generalab.report.page.Html
@param Document document
@param Html html
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>${document.title()}</title>
<style>
body { font: 16px/1.5 Helvetica, Arial, "Liberation Sans", sans-serif; color: #1c1c1c; background: #fff; max-width: 920px; margin: 2.5rem auto; padding: 0 1.25rem; overflow-wrap: anywhere; }
h1 { font-size: 1.7rem; line-height: 1.2; margin-bottom: 1rem; }
h2 { font-size: 1.3rem; margin-top: 2.5rem; padding-bottom: .2rem; border-bottom: 1px solid #bbb; }
h3 { font-size: 1.05rem; margin: 2rem 0 .4rem; }
.finding { background: #eef4f9; border-left: 4px solid #0072b2; padding: .1rem 1.1rem; }
.caution { background: #fdf4e1; border-left: 4px solid #e69f00; padding: .5rem .9rem; }
figure { margin: 1.2rem 0; }
svg { display: block; max-width: 100%; height: auto; }
figcaption, caption { font-size: .86rem; color: #444; text-align: left; padding: .4rem 0; }
.scroll { overflow-x: auto; margin: 1rem 0; }
table { border-collapse: collapse; font-size: .84rem; width: 100%; font-variant-numeric: tabular-nums; overflow-wrap: normal; }
th, td { padding: .28rem .5rem; border-bottom: 1px solid #e2e2e2; text-align: right; vertical-align: top; }
th { border-bottom: 1.5px solid #555; vertical-align: bottom; }
td { white-space: nowrap; }
.words { text-align: left; white-space: normal; }
.long { overflow-wrap: anywhere; min-width: 11em; }
pre { background: #f4f4f4; padding: .7rem .9rem; white-space: pre-wrap; font-size: .86rem; }
details { margin: .8rem 0; }
summary { cursor: pointer; color: #005a8d; }
@media print {
  body { margin: 0; padding: 0; max-width: none; font-size: 10.5pt; }
  table { font-size: 7.5pt; }
  th, td { padding: .15rem .25rem; }
  .scroll { overflow: visible; }
  svg { max-height: 225mm; }
  figure, tr { break-inside: avoid; }
  h2, h3, caption, thead { break-after: avoid; }
  tbody tr:first-child, pre { break-before: avoid; }
  details:not([open]) { display: none; }
}
</style>
</head>
<body>
<h1>${document.title()}</h1>
<section class="finding">
@template.blocks(blocks = document.opening(), html = html)
</section>
@template.blocks(blocks = document.body(), html = html)
</body>
</html>
