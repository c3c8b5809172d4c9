#pragma once

#include "exchange/logs/log_options.h"
#include "exchange/logs/log_part.h"
#include "exchange/logs/path_names.h"

namespace towerlab {

/// Tells the kind of a file from its text, and splits it into parts. The spool and the options must outlive
/// the result. Throws Cause::ForeignFile if it is no kind of log, and another if it is one that cannot be
/// split.
SplitLog splitLog(Spool& spool, Spool::Range range, const LogOptions& options, const LogSource& source = {});

/// The start of a file, as CSV if it is a JSON list of rows.
std::string tableHeadOf(const Spool& spool, Spool::Range range);

/// The file beside `path` that says how to read it: the summary of PEBL's steps, or the sidecar of a BIDS
/// table. Empty if there is none.
std::string companionOf(const std::string& path);

struct CsvLogFormat {
  /// Like "a move log".
  std::string_view title;
  /// A file that has them all is of this format.
  std::vector<std::string> columns;
  SplitLog (*split)(CsvFile file, const LogOptions& options, const LogSource& source);
  /// Its columns are so few and so common that a file which lacks one is not likely to be of it.
  bool isEasilyMistaken = false;
};

/// In the order in which they are tried. Each is defined by a file in formats/.
// clang-format off
#define TOWERLAB_CSV_LOG_FORMATS(ENTRY) \
  ENTRY(moveLogFormat) \
  ENTRY(clickLogFormat) \
  ENTRY(positionLogFormat) \
  ENTRY(wardAllportFormat) \
  ENTRY(jsPsychFormat) \
  ENTRY(peblLogFormat) \
  ENTRY(peblSummaryFormat) \
  ENTRY(experimentFactoryFormat)
// clang-format on

#define TOWERLAB_DECLARE(format) CsvLogFormat format(const ColumnMap& map);
TOWERLAB_CSV_LOG_FORMATS(TOWERLAB_DECLARE)
#undef TOWERLAB_DECLARE

// These two are known by more than their columns.
SplitLog splitParticipantList(CsvFile file, const CsvColumn& codes, const LogOptions& options,
                              const std::string& companion);
SplitLog splitJsonSessions(const Spool& spool, Spool::Range range, const LogOptions& options);

/// The header of a list of participants, and its column of codes. Empty if the file is none.
std::optional<std::pair<CsvHeader, CsvColumn>> findParticipantList(const HeaderSearch& search,
                                                                   const LogOptions& options);

/// PEBL writes a file of steps and a summary side by side. For the path of either, this is the other's, or
/// empty.
std::string peblCompanionOf(const std::string& path);

}  // namespace towerlab
