#include "ui/desk/help/manual_layout.h"

#include <QImage>
#include <QTextBlock>
#include <QTextTable>

#include "drawing/lettering.h"
#include "drawing/theme.h"

// Qt's Markdown leaves tables cramped, and pictures at their own size.

namespace towerlab {
namespace {

void padTables(QTextDocument& document) {
  for (QTextFrame* frame : document.rootFrame()->childFrames()) {
    if (auto* table = qobject_cast<QTextTable*>(frame)) {
      QTextTableFormat format = table->format();
      format.setCellPadding(6);
      format.setCellSpacing(0);
      format.setBorder(0.5);
      format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
      format.setBorderBrush(colours::line);
      format.setBorderCollapse(false);
      format.setTopMargin(sizes::betweenControls);
      format.setBottomMargin(sizes::betweenControls);
      format.setHeaderRowCount(1);
      table->setFormat(format);
    }
  }
}

void styleBlock(const QTextBlock& block) {
  QTextBlockFormat format = block.blockFormat();
  const bool isCode = format.hasProperty(QTextFormat::BlockCodeFence);
  format.setNonBreakableLines(false);
  if (format.headingLevel() > 0) {
    format.setTopMargin(format.headingLevel() > 1 ? sizes::insideCard : 0);
    format.setBottomMargin(sizes::betweenControls);
  }
  if (isCode) {
    format.setBackground(colours::page);
  }
  QTextCursor(block).setBlockFormat(format);
  for (const QTextLayout::FormatRange& range : block.textFormats()) {
    if (isCode || range.format.fontFixedPitch()) {
      QTextCharFormat code;
      code.setFontFamilies({"Consolas", "DejaVu Sans Mono", "Menlo", "monospace"});
      QTextCursor part(block);
      part.setPosition(block.position() + range.start);
      part.setPosition(part.position() + range.length, QTextCursor::KeepAnchor);
      part.mergeCharFormat(code);
    }
  }
}

void fitPictures(QTextDocument& document, const QString& page, int width, double scale) {
  const QString mark(QChar::ObjectReplacementCharacter);
  for (QTextCursor found = document.find(mark); !found.isNull(); found = document.find(mark, found)) {
    if (QTextImageFormat format = found.charFormat().toImageFormat(); format.isValid()) {
      const QImage picture(":/manual/" + placeOfLink(page, format.name()));
      const QSize size = picture.size().scaled(width, width, Qt::KeepAspectRatio);
      format.setWidth(size.width());
      found.setCharFormat(format);
      // Left to itself, it would scale them without smoothing.
      document.addResource(QTextDocument::ImageResource, format.name(),
                           picture.scaledToWidth(qRound(size.width() * scale), Qt::SmoothTransformation));
    }
  }
}

}  // namespace

void layOutManualPage(QTextDocument& document, const QString& page, int width, double scale) {
  document.setMarkdown(manualText(page), manualMarkdown);
  QTextCursor edit(&document);
  edit.beginEditBlock();
  padTables(document);
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    styleBlock(block);
  }
  fitPictures(document, page, width, scale);
  edit.endEditBlock();
}

void layOutMatches(QTextDocument& document, const std::vector<ManualMatch>& matches) {
  QString html = matches.empty() ? tr("Nothing was found. Try fewer words, in English.").toHtmlEscaped() : "";
  for (const ManualMatch& match : matches) {
    html += QString(R"(<p><a href="/%1"><b>%2</b></a><br>%3</p>)")
                .arg(match.place, match.title.toHtmlEscaped(), match.excerpt.toHtmlEscaped());
  }
  document.setHtml(html);
}

void printManualPage(const QString& page, QPagedPaintDevice& printer) {
  QTextDocument document;
  // A size in pixels would be in the printer's.
  QFont font = document.defaultFont();
  font.setPointSizeF(9.5);
  document.setDefaultFont(font);
  layOutManualPage(document, page, 560, 2);
  document.print(&printer);
}

}  // namespace towerlab
