#include "exchange/workbook/sheet_cells.h"

#include <cmath>

#include "exchange/exports/formats/csv_export.h"
#include "exchange/workbook/workbook_xml.h"

namespace towerlab {
namespace {

// Excel's own limits.
constexpr std::size_t mostSheetRows = 1'048'576;
constexpr std::size_t mostSheetColumns = 16'384;

/// From 1, of an address like `AB7`.
std::size_t columnNumberOf(QStringView address) {
  std::size_t number = 0;
  for (const QChar letter : address.left(4)) {
    number = letter >= 'A' && letter <= 'Z' ? (26 * number) + letter.unicode() - 'A' + 1 : number;
  }
  return number;
}

class SheetReader {
 public:
  SheetReader(const WorkbookTables& tables, std::size_t maxBytes) : tables_(tables), maxBytes_(maxBytes) {}

  void take(QXmlStreamReader& xml) {
    if (xml.name() == u"row") {
      const QXmlStreamAttributes attributes = xml.attributes();
      const std::size_t number = attributes.hasAttribute("r") ? attributes.value("r").toUInt() : row_ + 1;
      require(number > row_ && number <= mostSheetRows);
      row_ = number;
      column_ = 0;
    } else if (xml.name() == u"c") {
      readCell(xml);
    } else if (xml.name() == u"mergeCell") {
      noteMerge(xml.attributes().value("ref").toString());
    }
  }

  /// Every row is as wide as the widest, as when a spreadsheet saves CSV.
  Worksheet finish() {
    for (const Line& line : lines_) {
      sheet_.csv += line.text;
      sheet_.csv.append(width_ - std::max<std::size_t>(line.cells, 1), ',') += '\n';
    }
    return std::move(sheet_);
  }

 private:
  struct Line {
    std::string text;
    std::size_t cells = 0;
  };

  void require(bool holds) const {
    if (!holds) {
      throw Error("it is a damaged workbook: see row {}", std::max<std::size_t>(row_, 1));
    }
  }

  void readCell(QXmlStreamReader& xml) {
    const QXmlStreamAttributes attributes = xml.attributes();
    const std::size_t number =
        attributes.hasAttribute("r") ? columnNumberOf(attributes.value("r")) : column_ + 1;
    require(row_ > 0 && number > column_ && number <= mostSheetColumns);
    column_ = number;
    const QStringView type = attributes.value("t");
    std::optional<std::string> text;
    bool hasFormula = false;
    bool isZero = false;
    while (xml.readNextStartElement()) {
      if (xml.name() == u"is") {
        text = readRichText(xml);
      } else if (xml.name() == u"v") {
        const QString value = xml.readElementText();
        isZero = value == u"0";
        text = textOf(value, type, attributes.value("s").toUInt());
      } else {
        hasFormula = hasFormula || xml.name() == u"f";
        xml.skipCurrentElement();
      }
    }
    if (hasFormula && (!text || (tables_.awaitsCalculation && isZero))) {
      noteFault(
          fmt::format("row {}: the formula in column {} was never calculated; open the workbook in a "
                      "spreadsheet, recalculate it, and save it",
                      row_, column_));
    } else if (text && !trimmed(*text).empty()) {
      put(std::string(trimmed(*text)));
    }
  }

  /// Only the top cell has the value, so the rows under it would silently lack one.
  void noteMerge(const QString& range) {
    if (range.contains(':') &&
        columnNumberOf(range.section(':', 0, 0)) == columnNumberOf(range.section(':', 1))) {
      noteFault(fmt::format("the cells {} are merged; unmerge them, and fill in each row",
                            inQuotes(range.toStdString())));
    }
  }

  void noteFault(const std::string& fault) { sheet_.fault = sheet_.fault.value_or(fault); }

  /// Empty if the cell has no value, which is not the same as an empty text.
  std::optional<std::string> textOf(const QString& value, QStringView type, std::size_t style) const {
    if (type == u"str" || type == u"inlineStr" || type == u"e" || type == u"d") {
      return unescapedCellText(value);
    }
    if (value.isEmpty()) {
      return std::nullopt;
    }
    if (type == u"b") {
      return value == u"1" || value == u"true" ? "TRUE" : "FALSE";
    }
    bool isNumber = false;
    if (type == u"s") {
      const std::size_t index = value.toUInt(&isNumber);
      require(isNumber && index < tables_.strings.size());
      return tables_.strings[index];
    }
    const double number = value.toDouble(&isNumber);
    require(isNumber);
    if (!std::isfinite(number)) {
      return "#NUM!";
    }
    return (style < tables_.formats.size() ? tables_.formats[style] : NumberFormat())
        .text(number, tables_.dayZero);
  }

  void put(const std::string& text) {
    lines_.resize(row_);
    Line& line = lines_.back();
    const std::size_t before = line.text.size();
    line.text.append(column_ - std::max<std::size_t>(line.cells, 1), ',');
    appendCsvRow(line.text, std::array{Value(text)}, {.lineEnd = "", .guardsFormulas = false});
    line.cells = column_;
    width_ = std::max(width_, column_);
    bytes_ += line.text.size() - before;
    if (bytes_ + (width_ * row_) > maxBytes_) {
      throw Error(
          "row {}: the workbook's cells are past the limit on its size; delete any that lie far from the "
          "table",
          row_);
    }
  }

  const WorkbookTables& tables_;
  std::size_t maxBytes_;
  Worksheet sheet_;
  /// Up to the last that has a cell.
  std::vector<Line> lines_;
  std::size_t row_ = 0;
  std::size_t column_ = 0;
  std::size_t width_ = 0;
  std::size_t bytes_ = 0;
};

}  // namespace

Worksheet readCells(const QByteArray& part, const WorkbookTables& tables, std::size_t maxBytes) {
  SheetReader reader(tables, maxBytes);
  forEachElement(part, [&](QXmlStreamReader& xml) { reader.take(xml); });
  return reader.finish();
}

}  // namespace towerlab
