#pragma once

#include <nlohmann/json.hpp>

#include "protocol/json_reading.h"
#include "support/workspace.h"

namespace towerlab::test {

class Psychometrics : public Workspace {
 protected:
  /// Has R and its psych package work from the exports of `study.db`, and expects `count` figures to agree.
  void expectSameAsR(const Json& ours, std::size_t count) const {
    for (const std::string table : {"sessions", "trials"}) {
      output({"export", "--db", "study.db", "--table", table, "--output", table + ".csv"});
    }
    const ProgramResult result = run(RSCRIPT_PROGRAM, {SOURCE_DIR "/tests/support/readers/psychometrics.R"});
    ASSERT_EQ(result.status, 0) << result.err;
    Columns theirs = columnsIn(result.out);
    ASSERT_EQ(theirs["pointer"].size(), count);
    for (std::size_t i = 0; i < count; ++i) {
      EXPECT_NEAR(ours.at(Json::json_pointer(theirs["pointer"][i])).get<double>(),
                  std::stod(theirs["value"][i]), 1e-6)
          << theirs["pointer"][i];
    }
  }
};

}  // namespace towerlab::test
