@import java.util.List
@import org.generalab.report.page.Block
@import org.generalab.report.page.Html
@param List<Block> blocks
@param Html html
@param boolean inFold = false
@for(Block block : blocks)
  @if(block instanceof Block.Heading heading)
    @if(heading.level() == 2)
      <h2>${heading.text()}</h2>
    @else
      <h3>${heading.text()}</h3>
    @endif
  @elseif(block instanceof Block.Paragraph paragraph)
    <p>${paragraph.text()}</p>
  @elseif(block instanceof Block.Caution caution)
    <p class="caution">${caution.text()}</p>
  @elseif(block instanceof Block.Bullets bullets)
    <ul>
    @for(String item : bullets.items())
      <li>${item}</li>
    @endfor
    </ul>
  @elseif(block instanceof Block.Code code)
    <pre>${code.text()}</pre>
  @elseif(block instanceof Block.Grid grid)
    <div class="scroll"><table>
    <caption>${grid.caption()}</caption>
    <thead><tr>@for(int c = 0; c < grid.header().size(); c++)<th class="${c < grid.textColumns() ? "words" : null}">${grid.header().get(c)}</th>@endfor</tr></thead>
    <tbody>
    @for(List<String> row : grid.rows())
      <tr>@for(int c = 0; c < row.size(); c++)<td class="${c >= grid.textColumns() ? null : row.get(c).length() > 24 ? "words long" : "words"}">${row.get(c)}</td>@endfor</tr>
    @endfor
    </tbody>
    </table></div>
  @elseif(block instanceof Block.Figure figure)
    !{Html.Drawn drawn = html.draw(figure, inFold);}
    <%-- Svg escapes every label that it draws. --%>
    <figure>$unsafe{drawn.svg()}<figcaption><b>Figure ${drawn.number()}.</b> ${figure.caption()}</figcaption></figure>
  @elseif(block instanceof Block.Folded folded)
    <details><summary>${folded.summary()}</summary>
    @template.blocks(blocks = folded.blocks(), html = html, inFold = true)
    </details>
  @endif
@endfor
