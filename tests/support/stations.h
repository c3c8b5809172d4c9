#pragma once

#include <QDirIterator>

#include "operations/sessions/annotate_session.h"
#include "support/workspace.h"

namespace towerlab::test {

/// Databases with a few people in them, whose identifying text all has `Secret` in it.
class Stations : public Workspace {
 protected:
  static constexpr auto passphrase = "correct horse staple";

  /// Gives them one session, on a day of March 2026. Returns its UUID.
  std::string addPerson(const std::string& database, const std::string& code, int day = 1) const {
    const std::string log = fmt::format(
        "participant,date,session,trial,disks,from,to\n{},2026-03-{:02},day {},t,1,A,C\n", code, day, day);
    const ProgramResult result = typed(log, {"import", "--db", database, "-", "--same-people"});
    EXPECT_EQ(result.status, 0) << result.err;
    return columnsIn(typed(log, {"score", "-"}).out).at("session").front();
  }

  void identify(const std::string& database, const std::string& code, const std::string& session) const {
    EXPECT_EQ(
        typed(fmt::format(
                  "participant,name,record_number,birth_date\n{0},Secret name {0},Secret-77,1930-02-03\n",
                  code),
              {"import", "--db", database, "-"})
            .status,
        0);
    addNoteToSession(path(database), session, "Secret note " + code);
    markInvalid(path(database), session, TrialIndex{}, "Secret reason " + code);
  }

  ProgramResult typed(const std::string& input, const std::vector<std::string>& arguments) const {
    return run(CLI_PROGRAM, arguments, input);
  }

  /// Returns the recovery key.
  std::string sealUnder(const std::string& database, const std::string& words) const {
    const ProgramResult result = typed(words + "\n", {"passphrase", "set", "--db", database});
    EXPECT_EQ(result.status, 0) << result.err;
    return result.out;
  }

  std::vector<std::string> column(const std::string& database, const std::string& name) const {
    return columnsIn(output({"export", "--db", database, "--table", "sessions"}))[name];
  }

  /// Among all the files of the workspace, however deep.
  std::vector<std::string> filesWith(const std::string& text) const {
    std::vector<std::string> names;
    for (QDirIterator each(QString::fromStdString(path("")), QDir::Files | QDir::Hidden,
                           QDirIterator::Subdirectories);
         each.hasNext();) {
      if (read(each.next().toStdString()).find(text) != std::string::npos) {
        names.push_back(each.fileName().toStdString());
      }
    }
    return names;
  }

  void sql(const std::string& database, const std::string& statements) const {
    const ProgramResult result = run(SQLITE3_PROGRAM, {database, statements});
    EXPECT_EQ(result.status, 0) << result.err;
  }
};

}  // namespace towerlab::test
