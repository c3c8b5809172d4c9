#include "exchange/workbook/workbook.h"

#include <QDir>

#include "exchange/workbook/sheet_cells.h"
#include "exchange/workbook/workbook_xml.h"
#include "platform/zip_archive.h"

namespace towerlab {
namespace {

/// The files inside a workbook, which find one another by their relationships.
class WorkbookParts {
 public:
  struct Link {
    QString id;
    /// The last word of its type.
    QString type;
    QString path;
  };

  WorkbookParts(QByteArray bytes, std::int64_t maxMegabytes) {
    const auto isWanted = [](const std::string& path) {
      return path.ends_with(".rels") || (path.ends_with(".xml") && !path.ends_with("calcChain.xml"));
    };
    for (auto& [path, part] : unzip(std::move(bytes), isWanted, maxMegabytes)) {
      parts_[keyOf(QString::fromStdString(path))] = std::move(part);
    }
  }

  bool has(const QString& path) const { return parts_.contains(keyOf(path)); }

  /// Each is given once, so that a small workbook cannot have one read again and again.
  QByteArray take(const QString& path) {
    const auto part = parts_.extract(keyOf(path));
    if (!part) {
      throw Error("it is a damaged workbook: it lacks {}", inQuotes(path.toStdString()));
    }
    return part.mapped();
  }

  /// An empty path stands for the archive itself.
  std::vector<Link> linksOf(const QString& path) {
    const QString folder = path.left(path.lastIndexOf('/') + 1);
    const QString list = folder + "_rels/" + path.mid(folder.size()) + ".rels";
    std::vector<Link> links;
    if (has(list)) {
      forEachElement(take(list), [&](const QXmlStreamReader& xml) {
        const QXmlStreamAttributes link = xml.attributes();
        const QString target = link.value("Target").toString();
        links.push_back({link.value("Id").toString(), link.value("Type").toString().section('/', -1),
                         target.startsWith('/') ? target : folder + target});
      });
    }
    return links;
  }

 private:
  static QString keyOf(QString path) { return QDir::cleanPath("root/" + path.replace('\\', '/').toLower()); }

  std::map<QString, QByteArray> parts_;
};

std::vector<NumberFormat> readFormats(const QByteArray& styles) {
  std::map<int, NumberFormat> defined;
  std::vector<NumberFormat> formats;
  forEachElement(styles, [&](QXmlStreamReader& xml) {
    const QXmlStreamAttributes attributes = xml.attributes();
    const int id = attributes.value("numFmtId").toInt();
    if (xml.name() == u"cellStyleXfs" || xml.name() == u"dxfs") {
      xml.skipCurrentElement();
    } else if (xml.name() == u"numFmt") {
      defined[id] = NumberFormat(id, attributes.value("formatCode").left(255).toString());
    } else if (xml.name() == u"xf") {
      formats.push_back(defined.try_emplace(id, id, QString()).first->second);
    }
  });
  return formats;
}

WorkbookTables readSharedTables(WorkbookParts& parts, const std::vector<WorkbookParts::Link>& links,
                                const QByteArray& book) {
  WorkbookTables tables;
  forEachElement(book, [&](const QXmlStreamReader& xml) {
    const QXmlStreamAttributes attributes = xml.attributes();
    const auto isSet = [&](const char* name) {
      return attributes.value(name) == u"1" || attributes.value(name) == u"true";
    };
    tables.dayZero = isSet("date1904") ? QDate(1904, 1, 1) : tables.dayZero;
    tables.awaitsCalculation = tables.awaitsCalculation || isSet("fullCalcOnLoad");
  });
  for (const WorkbookParts::Link& link : links) {
    // Some programs list these even where they had none to write.
    if (link.type == "styles" && parts.has(link.path)) {
      tables.formats = readFormats(parts.take(link.path));
    } else if (link.type == "sharedStrings" && parts.has(link.path)) {
      forEachElement(parts.take(link.path), [&](QXmlStreamReader& xml) {
        if (xml.name() == u"si") {
          tables.strings.push_back(readRichText(xml));
        }
      });
    }
  }
  return tables;
}

/// The namespace of a sheet's `r:id` differs between the two editions of the standard.
QString linkIdOf(const QXmlStreamAttributes& attributes) {
  const auto found = std::ranges::find(attributes, u"id", &QXmlStreamAttribute::name);
  return found == attributes.end() ? QString() : found->value().toString();
}

}  // namespace

std::vector<Worksheet> readWorkbook(QByteArray bytes, std::int64_t maxMegabytes) {
  using Link = WorkbookParts::Link;
  WorkbookParts parts(std::move(bytes), maxMegabytes);
  const std::vector<Link> top = parts.linksOf("");
  const auto book = std::ranges::find(top, "officeDocument", &Link::type);
  const std::vector<Link> links =
      book == top.end() || !parts.has(book->path) ? std::vector<Link>() : parts.linksOf(book->path);
  std::map<QString, QString> sheetPaths;
  for (const Link& link : links) {
    if (link.type == "worksheet") {
      sheetPaths[link.id] = link.path;
    }
  }
  if (sheetPaths.empty()) {
    throw Error(Cause::ForeignFile,
                "an archive or a document, not an xlsx workbook; unpack it, or save it as xlsx or CSV");
  }
  const QByteArray contents = parts.take(book->path);
  const WorkbookTables tables = readSharedTables(parts, links, contents);
  std::vector<Worksheet> sheets;
  std::size_t room = maxMegabytes << 20;
  forEachElement(contents, [&](const QXmlStreamReader& xml) {
    const QXmlStreamAttributes attributes = xml.attributes();
    const auto path = sheetPaths.find(linkIdOf(attributes));
    if (xml.name() != u"sheet" || path == sheetPaths.end() ||
        attributes.value("state").endsWith(u"hidden", Qt::CaseInsensitive)) {
      return;
    }
    const std::string name = unescapedCellText(attributes.value("name").toString());
    Worksheet sheet =
        within("sheet " + inQuotes(name), [&] { return readCells(parts.take(path->second), tables, room); });
    if (!sheet.csv.empty()) {
      room -= sheet.csv.size();
      sheet.name = name;
      sheets.push_back(std::move(sheet));
    }
  });
  if (sheets.empty()) {
    throw Error(Cause::ForeignFile, "every sheet of this workbook is empty or hidden");
  }
  return sheets;
}

}  // namespace towerlab
