#include "operations/import/log_files.h"

#include <QCollator>
#include <QDirIterator>
#include <QRegularExpression>

#include "exchange/io/text_file.h"

namespace towerlab {
namespace {

struct FoundPath {
  std::string path;
  bool wasNamed = true;
  std::size_t argument = 0;
};

/// With the numbers in their names in the order of their values, since undated sessions keep this order.
QStringList filesUnder(const QString& folder) {
  QStringList paths;
  for (QDirIterator files(folder, QDir::Files, QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
       files.hasNext();) {
    paths << files.next();
  }
  QCollator order{QLocale(QLocale::English)};
  order.setNumericMode(true);
  std::ranges::sort(paths, order);
  return paths;
}

std::vector<FoundPath> findPaths(const std::vector<std::string>& given) {
  std::vector<FoundPath> found;
  std::set<QString> seen;
  std::size_t argument = 0;
  const auto add = [&](const std::string& path, bool wasNamed) {
    if (seen.insert(QFileInfo(QString::fromStdString(path)).absoluteFilePath()).second) {
      found.push_back({path, wasNamed, argument});
    }
  };
  for (; argument < given.size(); ++argument) {
    const std::string& path = given[argument];
    if (const QString name = QString::fromStdString(path); path != "-" && QFileInfo(name).isDir()) {
      for (const QString& inside : filesUnder(QDir::cleanPath(name))) {
        add(inside.toStdString(), false);
      }
      continue;
    }
    add(path, true);
    if (const std::string companion = peblCompanionOf(path); !companion.empty()) {
      add(companion, false);
    }
  }
  return found;
}

bool beginsLikeLog(Spool& spool, Spool::Range range, const LogOptions& options) {
  try {
    splitLog(spool, range, options);
  } catch (const Error& error) {
    return error.cause() != Cause::ForeignFile;
  }
  return true;
}

std::string companionTextOf(const std::string& path, const LogOptions& options) {
  constexpr std::int64_t maxCompanionMegabytes = 256;
  const std::string companion = companionOf(path);
  return companion.empty() ? "" : within(companion, [&] {
    return readTextFile(companion, maxCompanionMegabytes, options.encoding);
  });
}

class LogOpener {
 public:
  LogOpener(const std::vector<FoundPath>& all, const LogOptions& options, Spool& spool, LogReport& report)
      : options_(options), spool_(spool), report_(report) {
    for (const FoundPath& each : all) {
      companions_.insert(companionOf(each.path));
    }
  }

  void open(const FoundPath& found, const std::function<void()>& showProgress) {
    if (!found.wasNamed && QFileInfo(QString::fromStdString(found.path)) ==
                               QFileInfo(QString::fromStdString(options_.problemsPath))) {
      return;
    }
    const std::int64_t begin = spool_.size();
    // A workbook that cannot be opened may well hold logs. Excel's lock files begin with ~$.
    static const QRegularExpression workbookName(R"((^|/)(?!~\$)[^/]*\.xlsx?$)",
                                                 QRegularExpression::CaseInsensitiveOption);
    bool mustOpen = workbookName.match(QString::fromStdString(found.path)).hasMatch();
    try {
      const std::vector<Worksheet> sheets =
          readTextOrSheets(found.path, maxLogMegabytes, options_.encoding, [&](std::string_view text) {
            showProgress();
            spool_.append(text);
          });
      mustOpen = false;
      if (sheets.empty()) {
        add(found, {found.path, companionTextOf(found.path, options_)}, {begin, spool_.size()});
      } else {
        addSheets(found, sheets);
      }
    } catch (const Error& error) {
      const bool isForeign = error.cause() == Cause::ForeignFile;
      const bool isUndecodable = error.cause() == Cause::Undecodable;
      if ((isForeign || isUndecodable) && companions_.contains(found.path)) {
        return;
      }
      if (!found.wasNamed && !mustOpen &&
          (isForeign || (isUndecodable && !beginsLikeLog(spool_, {begin, spool_.size()}, options_)))) {
        report_.passOver(found.path);
        return;
      }
      refuse(found.path, error.notice());
    }
    used_.insert(QFileInfo(QString::fromStdString(found.path)).absoluteFilePath());
  }

  const std::set<QString>& used() const { return used_; }
  std::vector<LogFile> takeFiles() { return std::move(files_); }

 private:
  void add(const FoundPath& found, const LogSource& source, Spool::Range range) {
    files_.push_back({found.path, source.name(), ++order_, range.size(),
                      splitLog(spool_, range, options_, source), found.argument});
  }

  void refuse(const std::string& name, const Notice& fault) {
    report_.add(++order_, name,
                {.faults = {{0, fault}}, .rejected = {fmt::format("the whole file ({})", fault.message())}});
  }

  /// They are taken like the files of a folder. Throws if none is a log or a list.
  void addSheets(const FoundPath& found, const std::vector<Worksheet>& sheets) {
    std::vector<std::string> others;
    std::optional<Error> whyNot;
    for (const Worksheet& sheet : sheets) {
      const LogSource source{.path = found.path, .sheet = sheet.name, .hasOtherSheets = sheets.size() > 1};
      try {
        add(found, source, spool_.append(sheet.csv));
        if (sheet.fault) {
          files_.pop_back();
          refuse(source.name(), *sheet.fault);
        }
      } catch (const Error& error) {
        if (error.cause() != Cause::ForeignFile) {
          refuse(source.name(), error.notice());
          continue;
        }
        others.push_back(source.name());
        whyNot = whyNot.value_or(source.hasOtherSheets ? error.at("sheet " + inQuotes(sheet.name)) : error);
      }
    }
    if (whyNot && others.size() == sheets.size()) {
      throw Error(*whyNot);
    }
    for (const std::string& name : others) {
      report_.passOver(name);
    }
  }

  const LogOptions& options_;
  Spool& spool_;
  LogReport& report_;
  std::set<std::string> companions_;
  std::vector<LogFile> files_;
  std::set<QString> used_;
  std::size_t order_ = 0;
};

/// `used` has the files that were read or refused.
void refuseFoldersWithNoLog(const std::vector<std::string>& paths, const std::set<QString>& used,
                            LogReport& report) {
  for (const std::string& path : paths) {
    const QFileInfo folder(QDir::cleanPath(QString::fromStdString(path)));
    const QString start = folder.absoluteFilePath() + '/';
    if (const auto first = used.lower_bound(start);
        path != "-" && folder.isDir() && (first == used.end() || !first->startsWith(start))) {
      report.add(0, path,
                 {.faults = {{0, "no log was found in this folder; name a file to see why it is not one"}},
                  .rejected = {"the folder, in which no log was found"}});
    }
  }
}

}  // namespace

std::vector<std::string> filesAmong(const std::vector<std::string>& paths) {
  std::vector<std::string> files;
  std::ranges::transform(findPaths(paths), std::back_inserter(files), &FoundPath::path);
  return files;
}

std::vector<LogFile> openLogFiles(const std::vector<std::string>& paths, const LogOptions& options,
                                  Spool& spool, LogReport& report, const ProgressReport& progress) {
  const std::vector<FoundPath> found = findPaths(paths);
  LogOpener opener(found, options, spool, report);
  for (std::size_t index = 0; index < found.size(); ++index) {
    opener.open(found[index], [&] { progress(index, found.size()); });
  }
  refuseFoldersWithNoLog(paths, opener.used(), report);
  return opener.takeFiles();
}

}  // namespace towerlab
