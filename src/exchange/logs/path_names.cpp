#include "exchange/logs/path_names.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

#include "errors/error.h"
#include "platform/unicode.h"

namespace towerlab {
namespace {

QFileInfo fileAt(const std::string& path) {
  if (path.empty() || path == "-") {
    throw Error("its participant or session is to come from its name, but standard input has none");
  }
  return QFileInfo(QString::fromStdString(path));
}

QRegularExpression expressionOf(const std::string& pattern) {
  QString text = QRegularExpression::escape(QString::fromStdString(pattern));
  text.replace(R"(\{participant\})", "(?<participant>[^/]+?)")
      .replace(R"(\{session\})", "(?<session>[^/]+?)")
      .replace(R"(\*)", "[^/]*");
  return QRegularExpression("/" + text + R"((\.\w+)?(\.gz)?$)");
}

std::string nameOfPart(PathPart part, const LogSource& source) {
  if (part == PathPart::File) {
    return stemOf(source.path);
  }
  if (part == PathPart::Folder) {
    return composed(fileAt(source.path).absoluteDir().dirName().toStdString());
  }
  if (source.sheet.empty()) {
    throw Error("its participant or session is to come from a sheet's name, but it is not a workbook");
  }
  return composed(trimmed(source.sheet));
}

}  // namespace

std::string LogSource::name() const {
  return hasOtherSheets ? fmt::format("{}, sheet {}", path, inQuotes(sheet)) : path;
}

void checkNamePattern(const std::string& pattern) {
  const QString text = QString::fromStdString(pattern);
  const qsizetype fields = (text.contains("{participant}") ? 1 : 0) + (text.contains("{session}") ? 1 : 0);
  if (fields == 0 || text.count('{') != fields || text.count('}') != fields || text.contains("}{")) {
    throw Error("{} is not a pattern like sub-{{participant}}_{{session}}", inQuotes(pattern));
  }
}

std::string stemOf(const std::string& path) {
  static const QRegularExpression ending(R"((\.\w+)?(\.gz)?$)");
  return composed(fileAt(path).fileName().remove(ending).toStdString());
}

PathNames namesIn(const LogSource& source, const ColumnMap& map) {
  const std::string& path = source.path;
  PathNames names;
  if (!map.namePattern.empty()) {
    const QRegularExpressionMatch found =
        expressionOf(map.namePattern).match(fileAt(path).absoluteFilePath());
    if (!found.hasMatch()) {
      throw Error("its name does not fit the pattern {}", inQuotes(map.namePattern));
    }
    names = {composed(found.captured("participant").toStdString()),
             composed(found.captured("session").toStdString())};
  }
  for (const auto& [ours, part] : map.fromPath) {
    (ours == "participant" ? names.participant : names.session) = nameOfPart(part, source);
  }
  return names;
}

}  // namespace towerlab
