#pragma once

#include <map>
#include <set>

#include "exchange/logs/log_options.h"
#include "scoring/analysis.h"
#include "session/session.h"

namespace towerlab {

/// How a log that is shorter than its test ends.
struct ShortEnding {
  /// Incomplete or discontinued.
  Status status = Status::Incomplete;
  std::string family;
  /// The test problems that it lacks, as far as other sessions show them.
  std::vector<Problem> missing;
  /// How many more it lacks.
  int unknown = 0;

  /// To a session as toSession() made it. It gets another UUID, since it is another reading of the log.
  void applyTo(Session& session) const;
};

/// Whether its last `count` test trials were all failed.
bool endsInFailures(const Analysis& analysis, int count);

/// Finds how long each test was meant to be. A log does not say, but sessions of one format whose problems
/// begin alike are of one test, and the commonest length among them is the planned one.
class PlannedLengths {
 public:
  explicit PlannedLengths(LengthOptions options) : options_(options) {}

  /// Returns the index of its list of test problems.
  std::size_t add(const Protocol& protocol);
  /// One more session counts toward that length.
  void addVote(std::size_t index) { ++tests_[index].votes; }
  const std::string& formatOf(std::size_t index) const { return tests_[index].key->first; }

  /// Once all have been added. Empty if it is not short. `stated` is the length that the log's own summary
  /// gives.
  std::optional<ShortEnding> endingOf(std::size_t index, Status status, std::optional<int> stated);

 private:
  /// The log's format, and the indexes of its problems.
  using Key = std::pair<std::string, std::vector<int>>;
  struct Test {
    const Key* key = nullptr;
    std::string family;
    std::size_t votes = 0;
  };
  /// Those that it is the start of, those that are its start, and itself.
  std::vector<const Test*> relativesOf(const Test& test);
  void findShuffled();

  LengthOptions options_;
  std::map<Problem, int> problemIndexes_;
  std::vector<const Problem*> problems_;
  std::map<Key, std::size_t> indexes_;
  std::vector<Test> tests_;
  std::set<std::size_t> lengths_;
  /// The tests that came in several orders, by their sorted problems. Empty until it is first needed.
  std::optional<std::map<Key, std::vector<const Test*>>> shuffled_;
};

}  // namespace towerlab
