#pragma once

#include "support/stations.h"

namespace towerlab::test {

/// Small move logs, whose trials are towers of 1, 2 and 3 disks.
class Logs : public Stations {
 protected:
  static constexpr auto logHeader = "participant,session,date,trial,disks,from,to,pick_ms,place_ms\n";

  /// A letter for each trial: `s` is solved by a shortest way, and `f` is given up after one move. The first
  /// pick-up of each comes at `planning`.
  static std::string rowsOf(const std::string& code, const std::string& label, std::string_view trials,
                            int planning = 1000, const std::string& date = "") {
    constexpr std::array<std::string_view, 3> solutions{"AC", "ABACBC", "ACABCBACBABCAC"};
    std::string rows;
    for (std::size_t trial = 0; trial < trials.size(); ++trial) {
      const std::string_view pegs = trials[trial] == 's' ? solutions.at(trial) : "AB";
      for (std::size_t press = 0; press < pegs.size(); press += 2) {
        rows +=
            fmt::format("{},{},{},t{},{},{},{},{},{}\n", code, label, date, trial + 1, trial + 1, pegs[press],
                        pegs[press + 1], planning + (500 * press), planning + (500 * press) + 400);
      }
    }
    return rows;
  }

  /// Returns its name.
  std::string writeLog(const std::string& name, const std::string& rows) const {
    QDir().mkpath(QFileInfo(QString::fromStdString(path(name))).path());
    write(name, logHeader + rows);
    return name;
  }

  /// Fails the test unless the command stops. Returns its message.
  std::string refusal(const std::vector<std::string>& arguments) const {
    const ProgramResult result = cli(arguments);
    EXPECT_EQ(result.status, 1) << result.err;
    return result.err;
  }

  Columns scoredSessions(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {"score", "--table", "sessions"});
    return columnsIn(output(arguments));
  }

  std::string sessionsOf(const std::string& database) const {
    return output({"export", "--db", database, "--table", "sessions"});
  }
};

}  // namespace towerlab::test
