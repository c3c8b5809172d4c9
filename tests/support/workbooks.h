#pragma once

#include <fmt/format.h>

#include <QString>
#include <QStringList>

#include "platform/zip_archive.h"

namespace towerlab::test {

struct TestSheet {
  std::string name;
  /// The XML inside its sheetData.
  std::string rows;
  std::string state = "visible";
};

/// Every cell is an inline string. It cannot have quoted cells.
inline std::string rowsOfCsv(const QString& csv) {
  QString rows;
  for (const QString& line : csv.split('\n')) {
    rows += "<row>";
    for (const QString& cell : line.split(',')) {
      rows += R"(<c t="inlineStr"><is><t>)" + cell.toHtmlEscaped() + "</t></is></c>";
    }
    rows += "</row>";
  }
  return rows.toStdString();
}

/// The bytes of an xlsx file. The other arguments are XML for the inside of those parts.
inline std::string workbookOf(const std::vector<TestSheet>& sheets, const std::string& strings = {},
                              const std::string& styles = {}, const std::string& properties = {}) {
  std::vector<std::pair<std::string, QByteArray>> files;
  const auto add = [&](const std::string& path, const char* root, const std::string& inside) {
    files.emplace_back(
        path, QByteArray::fromStdString(fmt::format(R"(<{0} xmlns:r="urn:r">{1}</{0}>)", root, inside)));
  };
  const auto link = [](const std::string& id, const char* type, const std::string& target) {
    return fmt::format(R"(<Relationship Id="{}" Type="urn:r/{}" Target="{}"/>)", id, type, target);
  };
  std::string names;
  std::string links = link("a", "styles", "styles.xml") + link("b", "sharedStrings", "/xl/Strings.xml");
  // The files are numbered against the order of the tabs, as when those were dragged.
  for (std::size_t number = sheets.size(); const TestSheet& sheet : sheets) {
    const std::string file = fmt::format("sheet{}.xml", number--);
    names += fmt::format(R"(<sheet name="{}" state="{}" r:id="{}"/>)", sheet.name, sheet.state, file);
    links += link(file, "worksheet", file);
    add("xl/" + file, "worksheet", "<sheetData>" + sheet.rows + "</sheetData>");
  }
  add("_rels/.rels", "Relationships", link("a", "officeDocument", "xl/workbook.xml"));
  add("xl/_rels/workbook.xml.rels", "Relationships", links);
  add("xl/workbook.xml", "workbook", properties + "<sheets>" + names + "</sheets>");
  add("xl/strings.xml", "sst", strings);
  add("xl/styles.xml", "styleSheet", styles);
  return zipArchive(files);
}

}  // namespace towerlab::test
