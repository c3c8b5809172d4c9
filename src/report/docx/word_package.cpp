#include "report/docx/word_package.h"

#include "drawing/lettering.h"
#include "drawing/theme.h"
#include "platform/zip_archive.h"
#include "report/document/type.h"
#include "report/docx/word_body.h"
#include "report/pdf/report.h"

namespace towerlab {

namespace {

constexpr auto schemas = "http://schemas.openxmlformats.org/";

QByteArray xmlFile(const QString& xml) {
  return (R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)" + xml).toUtf8();
}

QByteArray wordFile(const QString& root, const QString& contents) {
  return xmlFile(
      QString(
          R"(<w:%1 xmlns:w="%2wordprocessingml/2006/main" xmlns:r="%2officeDocument/2006/relationships" xmlns:wp="%2drawingml/2006/wordprocessingDrawing" )"
          R"(xmlns:a="%2drawingml/2006/main" xmlns:pic="%2drawingml/2006/picture">)")
          .arg(root, schemas) +
      contents + "</w:" + root + ">");
}

QString relationship(const QString& id, const QString& type, const QString& target) {
  return QString(R"(<Relationship Id="%1" Type="%2officeDocument/2006/relationships/%3" Target="%4"/>)")
      .arg(id, schemas, type, target);
}

QByteArray relationshipsFile(const QString& all) {
  return xmlFile(
      QString(R"(<Relationships xmlns="%1package/2006/relationships">%2</Relationships>)").arg(schemas, all));
}

QByteArray contentTypes() {
  QString xml =
      QString(
          R"(<Types xmlns="%1package/2006/content-types"><Default Extension="png" ContentType="image/png"/><Default Extension="xml" ContentType="application/xml"/>)"
          R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)")
          .arg(schemas);
  for (const auto& [file, type] : {std::pair("document", "document.main"),
                                   {"styles", "styles"},
                                   {"footer", "footer"},
                                   {"settings", "settings"}}) {
    xml +=
        QString(
            R"(<Override PartName="/word/%1.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.%2+xml"/>)")
            .arg(file, type);
  }
  return xmlFile(xml + "</Types>");
}

QString hexOf(const QColor& colour) { return colour.name().mid(1); }

QString border(const char* side, const QColor& colour, int eighths = 4) {
  return QString(R"(<w:%1 w:val="single" w:sz="%2" w:space="0" w:color="%3"/>)")
      .arg(side)
      .arg(eighths)
      .arg(hexOf(colour));
}

QString spacing(double before, double after) {
  return QString(R"(<w:spacing w:before="%1" w:after="%2"/>)").arg(twips(before)).arg(twips(after));
}

/// Word's own styles keep their names, so that a pasted report takes on the look of the larger one.
QString paragraphStyle(const QString& id, const QString& name, int pixels, const QColor& colour,
                       const QString& properties, bool isBold = false) {
  return QString(
             R"(<w:style w:type="paragraph" w:styleId="%1"%2><w:name w:val="%3"/>%4<w:qFormat/><w:pPr>%5</w:pPr><w:rPr>%6<w:color w:val="%7"/><w:sz w:val="%8"/></w:rPr></w:style>)")
      .arg(id, id == "Normal" ? R"( w:default="1")" : "", name,
           id == "Normal" ? "" : R"(<w:basedOn w:val="Normal"/>)", properties, isBold ? "<w:b/>" : "",
           hexOf(colour), QString::number(pixels * 3 / 2));
}

QString tableStyle(const QString& id, const QString& borders, double left, double right, double vertical) {
  return QString(
             R"(<w:style w:type="table" w:styleId="%1"><w:name w:val="Report %1"/><w:tblPr><w:tblBorders>%2</w:tblBorders><w:tblCellMar>)"
             R"(<w:top w:w="%5" w:type="dxa"/><w:left w:w="%3" w:type="dxa"/><w:bottom w:w="%5" w:type="dxa"/><w:right w:w="%4" w:type="dxa"/></w:tblCellMar></w:tblPr></w:style>)")
      .arg(id, borders)
      .arg(twips(left))
      .arg(twips(right))
      .arg(twips(vertical));
}

QByteArray stylesFile() {
  using namespace colours;
  const QString language = tr("en_US").replace('_', '-');
  return wordFile(
      "styles",
      QString(
          R"(<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="Arial" w:hAnsi="Arial" w:cs="Arial"/><w:lang w:val="%1"/></w:rPr></w:rPrDefault></w:docDefaults>)")
              .arg(language) +
          paragraphStyle("Normal", "Normal", type::body, ink, spacing(0, 2)) +
          paragraphStyle("Title", "Title", type::title, ink, spacing(0, 2), true) +
          paragraphStyle("Subtitle", "Subtitle", type::body, quietInk, spacing(0, 3)) +
          paragraphStyle("Heading1", "heading 1", type::heading, accent,
                         "<w:keepNext/>" + spacing(9, 3) + R"(<w:outlineLvl w:val="0"/>)", true) +
          paragraphStyle(
              "Summary", "Report Summary", type::summary, ink,
              QString(R"(<w:shd w:val="clear" w:color="auto" w:fill="%1"/>)").arg(hexOf(accentTint))) +
          paragraphStyle("TableText", "Report Table Text", type::table, ink, spacing(0, 0)) +
          paragraphStyle("Note", "Report Note", type::note, quietInk, spacing(2, 0)) +
          paragraphStyle("Caution", "Report Caution", type::note, caution, spacing(2, 0)) +
          paragraphStyle("Gap", "Report Gap", 3, ink, spacing(0, 0)) +
          paragraphStyle("Signature", "Signature", type::note, quietInk,
                         "<w:pBdr>" + border("top", quietInk) + "</w:pBdr>" + spacing(28, 2)) +
          paragraphStyle("Footer", "footer", type::note - 1, quietInk, spacing(0, 0)) +
          tableStyle("Plain", {}, 0, gutter, 1) +
          tableStyle("Letterhead", border("bottom", accent, 10), 0, 0, 1) +
          tableStyle("Scores", border("bottom", line) + border("insideH", line), 0, gutter - 2, 2) +
          tableStyle("Box",
                     border("top", controlLine) + border("left", controlLine) +
                         border("bottom", controlLine) + border("right", controlLine),
                     8, 8, 6));
}

QString pageLayout(Paper paper) {
  const QSize size = pageSizeOf(paper).sizePoints() * 20;
  return QString(
             R"(<w:sectPr><w:footerReference w:type="default" r:id="footer"/><w:pgSz w:w="%1" w:h="%2"/>)"
             R"(<w:pgMar w:top="600" w:right="%3" w:bottom="780" w:left="%3" w:header="300" w:footer="420" w:gutter="0"/></w:sectPr>)")
      .arg(size.width())
      .arg(size.height())
      .arg((size.width() - twips(Document::width)) / 2);
}

}  // namespace

std::string reportDocx(const ReportData& data, Paper paper) {
  const Document document = reportDocument(data);
  WordBody body;
  for (const DocumentPart& part : document.parts) {
    std::visit(body, part);
  }
  const QString page = tr("Page %1");
  std::vector<std::pair<std::string, QByteArray>> files{
      {"[Content_Types].xml", contentTypes()},
      {"_rels/.rels", relationshipsFile(relationship("document", "officeDocument", "word/document.xml"))},
      {"word/document.xml",
       wordFile("document", "<w:body>" + body.xml() + (body.xml().endsWith("</w:tbl>") ? "<w:p/>" : "") +
                                pageLayout(paper) + "</w:body>")},
      {"word/styles.xml", stylesFile()},
      {"word/settings.xml",
       wordFile(
           "settings",
           R"(<w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>)")},
      {"word/footer.xml",
       wordFile("ftr", R"(<w:p><w:pPr><w:pStyle w:val="Footer"/></w:pPr>)" +
                           wordRun(document.footer + " · " + page.section("%1", 0, 0)) +
                           R"(<w:fldSimple w:instr="PAGE">)" + wordRun("1") + "</w:fldSimple></w:p>")}};
  QString relationships;
  for (const char* name : {"styles", "settings", "footer"}) {
    relationships += relationship(name, name, QString(name) + ".xml");
  }
  for (int number = 0; const QByteArray& image : body.images()) {
    const QString name = QString("image%1").arg(++number);
    relationships += relationship(name, "image", "media/" + name + ".png");
    files.emplace_back("word/media/" + name.toStdString() + ".png", image);
  }
  files.emplace_back("word/_rels/document.xml.rels", relationshipsFile(relationships));
  return zipArchive(files);
}

}  // namespace towerlab
