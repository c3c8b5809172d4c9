#include "exchange/logs/log_formats.h"

#include <QFileInfo>
#include <QRegularExpression>

#include "errors/nearest.h"
#include "exchange/io/text_file.h"
#include "exchange/logs/json_table.h"
#include "scoring/measures/measure_names.h"

namespace towerlab {
namespace {

std::vector<CsvLogFormat> csvFormats(const ColumnMap& map) {
#define TOWERLAB_MAKE(format) format(map),
  return {TOWERLAB_CSV_LOG_FORMATS(TOWERLAB_MAKE)};
#undef TOWERLAB_MAKE
}

bool isTableOfScores(const HeaderSearch& search) {
  const auto has = [&](std::string_view column) {
    return search.find({"participant", "session", std::string(column)}) != nullptr;
  };
  const bool isMoveLog = has("from") && (has("start") || has("disks"));
  return !isMoveLog && (has(measures::netEfficiency) || has("session_ms"));
}

std::string headOf(const Spool& spool, Spool::Range range) {
  return spool.read({range.begin, std::min<std::int64_t>(range.end, range.begin + (2 * maxRowBytes))});
}

}  // namespace

std::string companionOf(const std::string& path) {
  static const QRegularExpression table(R"(\.tsv(\.gz)?$)");
  const QString name = QString::fromStdString(path);
  if (const QString sidecar = QString(name).replace(table, ".json"); sidecar != name) {
    return QFileInfo(sidecar).isFile() ? sidecar.toStdString() : "";
  }
  // A summary's name is the longer.
  const std::string other = peblCompanionOf(path);
  return other.size() > path.size() ? other : "";
}

namespace {

/// Says what a file seems to be, and what it lacks.
Error lackOf(const CsvLogFormat& format, const HeaderSearch& search, Cause cause) {
  std::vector<std::string> missing = search.missingOf(format.columns);
  const bool lacksCodes = std::ranges::count(missing, "participant") > 0;
  const std::vector<std::string> header = search.nearestTo(format.columns);
  for (std::string& name : missing) {
    const std::optional<std::string> close = closeName(name, header);
    name += close ? fmt::format(" (is it {}?)", inQuotes(*close)) : "";
  }
  const Error error = Error(cause, "it seems to be {}, but the header has no column named {}", format.title,
                            fmt::join(missing, " or "))
                          .offering(Option::Map, "names the columns of another layout");
  return lacksCodes ? error.offering(Option::Map, "takes the code from the file's name", "participant=@file")
                    : error;
}

SplitLog splitTable(const Spool& spool, Spool::Range range, const LogOptions& options,
                    const LogSource& source) {
  const std::string head = headOf(spool, range);
  const HeaderSearch search(head);
  if (isTableOfScores(search)) {
    throw Error(Cause::ForeignFile,
                "a table that towerlab exported, not a log; its JSON export can be read back");
  }
  const std::vector<CsvLogFormat> formats = csvFormats(options.map);
  for (const CsvLogFormat& format : formats) {
    if (const CsvHeader* header = search.find(format.columns);
        header != nullptr && !format.isEasilyMistaken) {
      return format.split({spool, range, *header}, options, source);
    }
  }
  // One column short of a log is a faulty log, which must not be passed over as something else.
  for (const CsvLogFormat& format : formats) {
    if (!format.isEasilyMistaken && search.missingOf(format.columns).size() == 1) {
      throw lackOf(format, search, Cause::Invalid);
    }
  }
  for (const CsvLogFormat& format : formats) {
    if (const CsvHeader* header = search.find(format.columns)) {
      return format.split({spool, range, *header}, options, source);
    }
  }
  if (const auto list = findParticipantList(search, options)) {
    return splitParticipantList({spool, range, list->first}, list->second, options, source.companion);
  }
  for (const CsvLogFormat& format : formats) {
    if (!format.isEasilyMistaken && 2 * search.missingOf(format.columns).size() <= format.columns.size()) {
      throw lackOf(format, search, Cause::ForeignFile);
    }
  }
  try {
    search.require(formats.front().columns);
  } catch (const Error& error) {
    throw Error(Cause::ForeignFile, "{}; nor is it a file of PEBL, Experiment Factory or jsPsych",
                error.what())
        .offering(Option::Map, "names the columns of another layout");
  }
  return {};
}

}  // namespace

SplitLog splitLog(Spool& spool, Spool::Range range, const LogOptions& options, const LogSource& source) {
  if (!looksLikeJson(headOf(spool, range))) {
    return splitTable(spool, range, options, source);
  }
  try {
    return splitJsonSessions(spool, range, options);
  } catch (const Error& error) {
    const std::optional<std::string> table =
        error.cause() == Cause::ForeignFile ? tableOfJson(spool, range) : std::nullopt;
    if (!table) {
      throw;
    }
    return splitTable(spool, spool.append(*table), options, source);
  }
}

std::string tableHeadOf(const Spool& spool, Spool::Range range) {
  const std::string head = headOf(spool, range);
  return looksLikeJson(head) ? tableOfJson(spool, range).value_or("") : head;
}

}  // namespace towerlab
