#include "exchange/workbook/workbook_xml.h"

#include <QBuffer>
#include <QRegularExpression>

#include "errors/error.h"

namespace towerlab {

void forEachElement(const QByteArray& part, const std::function<void(QXmlStreamReader&)>& visit) {
  // From a device it decodes a little at a time.
  QBuffer buffer;
  buffer.setData(part);
  buffer.open(QIODevice::ReadOnly);
  QXmlStreamReader xml(&buffer);
  while (!xml.atEnd()) {
    if (xml.readNext() == QXmlStreamReader::StartElement) {
      visit(xml);
    } else if (xml.isDTD()) {
      xml.raiseError("it defines a document type");
    }
  }
  if (xml.hasError()) {
    throw Error("it is a damaged workbook: {}", xml.errorString().toStdString());
  }
}

std::string readRichText(QXmlStreamReader& xml) {
  QString text;
  for (int depth = 1; depth > 0 && !xml.atEnd();) {
    if (!xml.readNextStartElement()) {
      --depth;
    } else if (xml.name() == u"t") {
      text += xml.readElementText();
    } else if (xml.name() == u"r") {
      ++depth;
    } else {
      // Fonts, and the phonetic spelling of Japanese.
      xml.skipCurrentElement();
    }
  }
  return unescapedCellText(text);
}

std::string unescapedCellText(const QString& text) {
  static const QRegularExpression escape("_x(?!0000)([0-9A-Fa-f]{4})_");
  if (!text.contains(u"_x")) {
    return text.toStdString();
  }
  QString plain;
  qsizetype done = 0;
  for (const QRegularExpressionMatch& found : escape.globalMatch(text)) {
    plain += text.mid(done, found.capturedStart() - done) + QChar(found.captured(1).toUShort(nullptr, 16));
    done = found.capturedEnd();
  }
  return (plain + text.mid(done)).toStdString();
}

}  // namespace towerlab
