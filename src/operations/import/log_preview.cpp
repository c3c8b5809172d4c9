#include "operations/import/log_preview.h"

#include <ranges>

#include "exchange/io/text_file.h"
#include "exchange/logs/json_table.h"
#include "exchange/logs/log_formats.h"
#include "operations/import/log_files.h"

namespace towerlab {
namespace {

/// Each sheet of a workbook, or else the one text. That is cut to whole lines, and few enough to be read
/// again at every change, unless it is JSON.
std::vector<Worksheet> startsOf(const std::string& path, const LogOptions& options) {
  struct Enough : std::exception {};
  std::string text;
  try {
    std::vector<Worksheet> sheets =
        readTextOrSheets(path, maxLogMegabytes, options.encoding, [&](std::string_view more) {
          if (std::cmp_greater(text.size(), (looksLikeJson(text) ? maxJsonTableMegabytes : 4) << 20)) {
            throw Enough();
          }
          text += more;
        });
    if (!sheets.empty()) {
      return sheets;
    }
  } catch (const Enough&) {
    text.resize(std::min(text.find_last_of("\r\n"), text.size()));
  }
  return {{.csv = std::move(text)}};
}

/// Empty for a list of participants.
std::optional<LogSample> sampleOf(const LogSource& source, std::string_view text, const LogOptions& options) {
  Spool spool;
  const Spool::Range range = spool.append(text);
  LogSample sample{.source = source, .entries = entriesOf(options.map), .puzzle = options.puzzle};
  bool isList = false;
  try {
    isList = splitLog(spool, range, options, source).listsPeople;
    sample.isKnown = !isList;
  } catch (const Error& error) {
    sample.isKnown = error.cause() != Cause::ForeignFile &&
                     std::ranges::none_of(error.notice().remedies, [](const Remedy& remedy) {
                       return remedy.option == Option::Map || remedy.option == Option::Problems;
                     });
  }
  if (isList) {
    return std::nullopt;
  }
  if (const std::string head = tableHeadOf(spool, range); !head.empty()) {
    sample.table = TableSample::of(head);
  }
  if (!sample.isKnown) {
    sample.entries.merge(guessLayout(sample.table));
    sample.puzzle = sample.puzzle.isHanoi() ? guessPuzzle(sample.table) : sample.puzzle;
  }
  return sample;
}

/// It leaves out what cannot be read, since the import says what is wrong with that.
std::vector<LogSample> samplesIn(const std::string& path, const LogOptions& options) {
  std::vector<LogSample> samples;
  try {
    const std::vector<Worksheet> sheets = startsOf(path, options);
    for (const Worksheet& sheet : sheets) {
      if (auto sample = sampleOf({.path = path, .sheet = sheet.name, .hasOtherSheets = sheets.size() > 1},
                                 sheet.csv, options)) {
        samples.push_back(std::move(*sample));
      }
    }
  } catch (const Error&) {
    return samples;
  }
  return samples;
}

}  // namespace

std::optional<LogSample> sampleOfLogs(const std::vector<std::string>& paths, const LogOptions& options) {
  constexpr int mostFiles = 20;
  const std::vector<std::string> files = filesAmong(paths);
  std::optional<LogSample> best;
  for (const std::string& path : files | std::views::take(mostFiles)) {
    for (LogSample& sample : samplesIn(path, options)) {
      if (sample.isKnown) {
        return std::move(sample);
      }
      if (sample.table.columns.size() > 1 && !sample.table.rows.empty() &&
          (!best || sample.entries.size() > best->entries.size())) {
        best = std::move(sample);
      }
    }
  }
  return best;
}

ScoredSession firstSessionIn(const LogSource& source, const LogOptions& options) {
  const std::vector<Worksheet> sheets = startsOf(source.path, options);
  const auto sheet = std::ranges::find(sheets, source.sheet, &Worksheet::name);
  if (sheet == sheets.end()) {
    throw Error("the file has changed since it was opened");
  }
  Spool spool;
  const SplitLog log = splitLog(spool, spool.append(sheet->csv), options, source);
  LogContents first = log.parts > 0 ? log.read(0) : LogContents();
  if (!first.faults.empty()) {
    throw Error::of(first.faults.front().notice);
  }
  // The unit and the clock are judged by everybody's times.
  for (std::size_t part = 1; part < log.parts; ++part) {
    log.read(part);
  }
  if (const std::optional<Notice> ambiguity = log.findAmbiguity()) {
    throw Error::of(*ambiguity);
  }
  for (Session& session : first.sessions) {
    if (ScoredSession scored = score(std::move(session), 1); !scored.analysis.attempts.empty()) {
      return scored;
    }
  }
  throw Error("no trial was found in it");
}

}  // namespace towerlab
