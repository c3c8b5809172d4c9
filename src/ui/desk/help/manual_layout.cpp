#include "ui/desk/help/manual_layout.h"

#include <QAbstractTextDocumentLayout>
#include <QImage>
#include <QPageRanges>
#include <QPainter>
#include <QTextBlock>
#include <QTextTable>

#include <cmath>

#include "drawing/lettering.h"
#include "drawing/theme.h"

// Qt's Markdown leaves paragraphs and tables cramped, and pictures at their own size.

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

bool isCodeLine(const QTextBlock& block) {
  return block.blockFormat().hasProperty(QTextFormat::BlockCodeFence);
}

int spaceAfter(const QTextBlock& block) {
  if (QTextCursor(block).currentTable() != nullptr || (isCodeLine(block) && isCodeLine(block.next()))) {
    return 0;
  }
  return block.textList() != nullptr && block.next().textList() != nullptr ? sizes::betweenControls / 2
                                                                           : sizes::betweenControls + 2;
}

void styleBlock(const QTextBlock& block) {
  QTextBlockFormat format = block.blockFormat();
  const bool isCode = isCodeLine(block);
  format.setNonBreakableLines(false);
  format.setTopMargin(format.headingLevel() > 1 ? sizes::insideCard : 0);
  format.setBottomMargin(spaceAfter(block));
  if (isCode) {
    format.setBackground(colours::page);
  }
  // Quotations are the words to say.
  if (format.hasProperty(QTextFormat::BlockQuoteLevel)) {
    format.setBackground(colours::accentTint);
    format.setLeftMargin(sizes::aroundPage);
    format.setRightMargin(sizes::aroundPage);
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
      QImage scaled = picture.scaledToWidth(qRound(size.width() * scale), Qt::SmoothTransformation)
                          .convertToFormat(QImage::Format_RGB32);
      // Without a frame, a picture of the window looks like the window itself.
      QPainter painter(&scaled);
      painter.setPen(QPen(colours::graph, 3 * scale));
      painter.drawRect(scaled.rect());
      painter.end();
      document.addResource(QTextDocument::ImageResource, format.name(), scaled);
    }
  }
}

void keepHeadingsWithTheirText(QTextDocument& document) {
  const double height = document.pageSize().height();
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    if (QTextBlockFormat format = block.blockFormat();
        format.headingLevel() > 0 &&
        std::fmod(document.documentLayout()->blockBoundingRect(block).top(), height) > 0.78 * height) {
      format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
      QTextCursor(block).setBlockFormat(format);
      // Qt's partial layout after a change loses the text between tables.
      document.setPageSize(document.pageSize());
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
  // QTextDocument::print() would divide the pages itself, and leave headings at their feet.
  constexpr double pixelsPerInch = 96;
  constexpr int margin = 56;
  const double scale = printer.logicalDpiX() / pixelsPerInch;
  const QSizeF body = QSizeF(printer.width(), printer.height()) / scale - QSizeF(2 * margin, 2 * margin);
  QFont font = document.defaultFont();
  font.setPixelSize(sizes::label);
  font.setHintingPreference(QFont::PreferNoHinting);
  document.setDefaultFont(font);
  layOutManualPage(document, page, 560, 2);
  document.setPageSize(body);
  keepHeadingsWithTheirText(document);

  QPainter painter(&printer);
  painter.setFont(font);
  const QPageRanges wanted = printer.pageRanges();
  bool isFirst = true;
  for (int index = 0; index < document.pageCount() && painter.isActive(); ++index) {
    if (!wanted.isEmpty() && !wanted.contains(index + 1)) {
      continue;
    }
    if (!std::exchange(isFirst, false)) {
      printer.newPage();
    }
    const QRectF shown({0, index * body.height()}, body);
    painter.setTransform(QTransform::fromScale(scale, scale).translate(margin, margin - shown.top()));
    document.drawContents(&painter, shown);
    painter.drawText(shown.adjusted(0, 0, 0, margin / 2.0), Qt::AlignBottom | Qt::AlignRight,
                     QString::number(index + 1));
  }
}

}  // namespace towerlab
