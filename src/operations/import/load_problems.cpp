#include "operations/import/load_problems.h"

#include "exchange/io/text_file.h"
#include "operations/protocols/load_protocol.h"
#include "protocol/shipped.h"

namespace towerlab {

namespace {

ProblemTable loadProblems(const std::string& name, const LogOptions& options) {
  if (findShippedProtocol(name) || name.ends_with(".json")) {
    return {.trials = trialsOf(*loadProtocol(name, options.encoding))};
  }
  return within(name, [&] {
    return readProblemTable(readTableFile(name, maxProtocolMegabytes, options.encoding), options.puzzle);
  });
}

}  // namespace

LogOptions withProblems(LogOptions options) {
  if (!options.problemsPath.empty()) {
    ProblemTable table = loadProblems(options.problemsPath, options);
    options.problems = std::move(table.trials);
    options.problemNotes = std::move(table.notes);
  }
  return options;
}

}  // namespace towerlab
